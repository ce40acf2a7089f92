import assert from "node:assert/strict";
import { test } from "node:test";

import { ratingRetryDelay } from "./retry-delay";

test("a lone player asks again soon, and a crowd later and over several seconds", () => {
  assert.ok(ratingRetryDelay(0, 1, 1) < 1000);
  assert.deepEqual([ratingRetryDelay(0, 10_000, 0), ratingRetryDelay(0, 10_000, 1)], [2700, 8100]);
});

test("the wait doubles, up to a limit", () => {
  const waits = [0, 1, 2, 50].map((attempt) => ratingRetryDelay(attempt, 0, 0.5));
  assert.deepEqual(waits, [400, 800, 1600, 10_000]);
});
