import assert from "node:assert/strict";
import { test } from "node:test";

import { Grid } from "./grid";

const grid = new Grid("SENT/RTIA/EARS/PISE");

test("a word's path is found past a dead end", () => {
  assert.deepEqual(grid.findPath("TRIP"), [5, 10, 13, 12]);
});

test("a word that is not in the grid gets the path of its longest prefix", () => {
  assert.deepEqual(grid.findPath("SENZA"), [0, 1, 2]);
  assert.deepEqual(grid.findPath("ZEN"), []);
});

test("a path neither reuses a cell nor wraps around the edge", () => {
  assert.equal(grid.canExtend([0, 1], 0), false);
  assert.equal(grid.canExtend([3], 4), false);
});

test("a 5×5 grid has its own neighbours", () => {
  assert.deepEqual(new Grid("ABCDE/FGHIJ/KLMNO/PQRST/UVWXY").findPath("AGMSY"), [0, 6, 12, 18, 24]);
});
