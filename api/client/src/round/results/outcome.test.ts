import assert from "node:assert/strict";
import { test } from "node:test";

import type { SettledRound } from "../../server/rounds";
import { usualHeadline } from "./outcome";

/** Each row is a rank and a score. Everyone found a word, and the reader is the last row. */
function headlineFor(...rows: [number, number][]): string {
  const results = rows.map(([rank, score]) => ({ rank, score, played: true, words: [{}] }));
  const round: object = {
    mode: "arena",
    hares: [],
    results,
    me: results.at(-1),
    contestants: rows.length,
  };
  return usualHeadline(round as SettledRound);
}

test("a shared first place is announced as a tie", () => {
  assert.equal(headlineFor([1, 5], [1, 5]), "Égalité en tête !");
  assert.equal(headlineFor([1, 5], [1, 5], [3, 2]), "Tu finis 3e sur 3");
});

test("nobody wins with words that are all cancelled", () => {
  assert.equal(headlineFor([1, 0], [1, 0]), "Tout est barré !");
});

test("someone who sent no word gets no place, and is no rival to the others", () => {
  const results = [
    { rank: 1, score: 3, played: true, words: [{}] },
    { rank: 2, score: 0, played: false, words: [] },
  ];
  const headlines = results.map((me) => {
    const round: object = { mode: "arena", hares: [], results, me, players: 2, contestants: 1 };
    return usualHeadline(round as SettledRound);
  });
  assert.deepEqual(headlines, ["Belle chasse !", "Manche passée sans toi"]);
});
