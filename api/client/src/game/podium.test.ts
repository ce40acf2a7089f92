import assert from "node:assert/strict";
import { test } from "node:test";

import { podiumSteps } from "./standings";
import { rank } from "./standings";

function stepsFor(...scores: number[]): number[][] {
  const players = scores.map((score) => ({ player_id: "", nickname: "", bot: false, score }));
  return podiumSteps(rank(players, ({ score }) => score)).map((step) =>
    step.map(({ score }) => score),
  );
}

test("everyone who ties for a place on the podium stands on it", () => {
  assert.deepEqual(stepsFor(5, 5, 5, 5, 2), [[5, 5, 5, 5]]);
  assert.deepEqual(stepsFor(9, 7, 3, 3, 1), [[9], [7], [3, 3]]);
});

test("nobody stands on the podium without a point", () => {
  assert.deepEqual(stepsFor(4, 0, 0), [[4]]);
});
