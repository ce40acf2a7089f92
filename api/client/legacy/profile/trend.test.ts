import assert from "node:assert/strict";
import { test } from "node:test";

import { trendOf } from "./trend";

test("a few rounds give an average, and no change", () => {
  assert.deepEqual(trendOf([4, 5, 5]), { rounds: 3, average: 4.7, change: null });
});

test("the latest rounds are compared with as many before them, ten at most", () => {
  assert.deepEqual(trendOf([99, 1, 2, 3, 4, 5, 6]), { rounds: 3, average: 5, change: 3 });
  const rising = Array.from({ length: 50 }, (_, index) => index);
  assert.deepEqual(trendOf(rising), { rounds: 10, average: 44.5, change: 10 });
});
