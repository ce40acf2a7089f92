import assert from "node:assert/strict";
import { test } from "node:test";

import { binsBesideGaps, bridgeShortGaps, stack } from "./series-data";

test("a line bridges a short gap, and breaks at a long one", () => {
  const bridged = bridgeShortGaps([null, 0, null, null, 5, null, null, null, 9]);
  assert.deepEqual(bridged, [null, 0, undefined, undefined, 5, null, null, null, 9]);
});

test("only a value beside a gap gets a dot", () => {
  assert.deepEqual(binsBesideGaps([0, 0, 5, null, 9]), [2, 4]);
});

test("a bar stands on the one below it, and an empty bin has none", () => {
  const [settled, failed] = stack([
    [4, 2, 0],
    [0, 1, 3],
  ]);
  assert.deepEqual(settled, [4, 2, null]);
  assert.deepEqual(failed, [null, 3, 3]);
});
