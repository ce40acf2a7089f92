import assert from "node:assert/strict";
import { test } from "node:test";

import { progressByLength } from "./progress-by-length";

test("words of eight letters or more share one row", () => {
  const lengths = [
    [3, 5],
    [8, 2],
    [10, 1],
  ] as const;
  assert.deepEqual(progressByLength(lengths, ["ETE", "PORTIERE", "RETARDIONS"]), [
    { letters: 3, found: 1, total: 5 },
    { letters: 8, found: 2, total: 3 },
  ]);
});

test("a word that the grid's total leaves out never takes a row past it", () => {
  assert.deepEqual(progressByLength([[3, 1]], ["ETE", "MOT"]), [
    { letters: 3, found: 1, total: 1 },
  ]);
});
