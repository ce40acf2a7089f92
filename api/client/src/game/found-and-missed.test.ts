import assert from "node:assert/strict";
import { test } from "node:test";

import { foundAndMissed, variedSample } from "./found-and-missed";
import { Grid } from "./grid";

const grid = new Grid("SENT/RTIA/EARS/PISE");
const word = (key: string, common: boolean) => {
  return {
    key,
    common,
    crude: false,
    points: 1,
    path: grid.findPath(key),
    spellings: [key],
    display: key,
    lemmas: [key],
  };
};
const counted = (key: string, spellings = [key]) => {
  return { key, display: key, spellings, points: 1, cancelled: false };
};
const solution = [word("SENT", true), word("TRES", true), word("RAS", false)];

test("each word of the solution is found, or missed and common, or missed and rare", () => {
  const lists = foundAndMissed(grid, solution, [counted("TRES")]);
  const keys = [lists.found, lists.missedCommon, lists.missedRare].map((list) =>
    list.map(({ key }) => key),
  );
  assert.deepEqual(keys, [["TRES"], ["SENT"], ["RAS"]]);
});

test("a found word that the solution withholds still has a path", () => {
  assert.deepEqual(foundAndMissed(grid, solution, [counted("PIS")]).found[0]?.path, [12, 13, 14]);
});

test("a found word keeps all its spellings while the solution is secret", () => {
  const spellings = ["tiré", "tire"];
  assert.deepEqual(
    foundAndMissed(grid, [], [counted("TIRE", spellings)]).found[0]?.spellings,
    spellings,
  );
});

test("a sample takes every length before a second of any, and one form of each lemma", () => {
  const words = ["TRAITE", "RESTER", "SENTIR", "PISE", "AIR"].map((key) => word(key, true));
  const keys = (size: number) =>
    variedSample([...words, { ...word("AIRS", true), lemmas: ["AIR"] }], size).map(
      ({ key }) => key,
    );
  assert.deepEqual(keys(3), ["TRAITE", "PISE", "AIR"]);
  assert.deepEqual(keys(9), ["TRAITE", "RESTER", "SENTIR", "PISE", "AIR"]);
});
