import assert from "node:assert/strict";
import { test } from "node:test";

import { age, count, duration } from "./format";

const plain = (text: string) => text.replaceAll("\u00a0", " ");

test("a duration takes the unit that keeps its number small", () => {
  const shown = [0.25, 42.4, 999.7, 1540, 90_000, 600_000, 3 * 3_600_000, 9 * 86_400_000];
  assert.equal(
    plain(shown.map(duration).join(", ")),
    "0.25 ms, 42 ms, 1 s, 1.5 s, 90 s, 10 min, 3 h, 9 days",
  );
});

test("an age is in whole seconds, and is never negative when clocks disagree", () => {
  assert.deepEqual([age(0, 2900), age(500, 0)].map(plain), ["2 s", "< 1 s"]);
});

test("only one is singular", () => {
  assert.deepEqual(
    [0, 1, 1200].map((value) => count(value, "task")),
    ["0 tasks", "1 task", "1,200 tasks"],
  );
});
