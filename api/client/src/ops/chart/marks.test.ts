import assert from "node:assert/strict";
import { test } from "node:test";

import { bars, dots, line } from "./marks";

test("a line bridges a short gap, and breaks at a long one", () => {
  assert.equal(line([0, null, 0.5, null, null, null, 1]), "M0.5 100.0L2.5 50.0M6.5 0.0");
});

test("only a value beside a gap gets a dot", () => {
  assert.equal(dots([0, 0, 0.5, null, 1]), "M2.5 50.0h0M4.5 0.0h0");
});

test("a bar stands on the one below it, and an empty bin has none", () => {
  assert.equal(bars([0, 0.25], [1, 0.5]), "M1.15 50.0V25.0h0.7V50.0z");
});
