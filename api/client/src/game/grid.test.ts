import assert from "node:assert/strict";
import { test } from "node:test";

import { Grid } from "./grid";

const grid = new Grid("SENT/RTIA/EARS/PISE");

test("a word is followed past a dead end", () => {
  assert.deepEqual(grid.follow("TRIP"), [5, 10, 13, 12]);
});

test("a word that is not in the grid is followed as far as it goes", () => {
  assert.deepEqual(grid.follow("SENZA"), [0, 1, 2]);
  assert.deepEqual(grid.follow("ZEN"), []);
});

test("a path neither reuses a cell nor wraps around the edge", () => {
  assert.equal(grid.leadsTo([0, 1], 0), false);
  assert.equal(grid.leadsTo([3], 4), false);
});

test("a 5×5 grid has its own neighbours", () => {
  assert.deepEqual(new Grid("ABCDE/FGHIJ/KLMNO/PQRST/UVWXY").follow("AGMSY"), [0, 6, 12, 18, 24]);
});
