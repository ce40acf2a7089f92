import assert from "node:assert/strict";
import { test } from "node:test";

import { linear, logarithmic, timeTicks } from "./scale";

test("a linear scale ends on the first round step that holds every value", () => {
  assert.deepEqual(linear([3, 170], 1).ticks, [0, 50, 100, 150, 200]);
  assert.equal(linear([3, 170], 1).height(50), 0.25);
});

test("a count has no half steps, and a chart of zeros still has a height", () => {
  assert.deepEqual(linear([2], 1).ticks, [0, 1, 2]);
  assert.deepEqual(linear([0, 0], 1).ticks, [0, 1]);
});

test("a logarithmic scale spans the powers of ten around its values", () => {
  const scale = logarithmic([40, 61_000]);
  assert.deepEqual(scale.ticks, [10, 100, 1000, 10_000, 100_000]);
  assert.equal(scale.height(1000), 0.5);
  assert.deepEqual(logarithmic([100]).ticks, [100, 1000]);
});

test("a week is marked at each local midnight", () => {
  const [from, to] = [new Date(2026, 2, 25, 14).getTime(), new Date(2026, 3, 1, 14).getTime()];
  const labels = timeTicks("week", from, to).map(({ label }) => label);
  assert.equal(labels.join(" "), "Thu Fri Sat Sun Mon Tue Wed");
});
