import assert from "node:assert/strict";
import { test } from "node:test";

import { player } from "../../testing/samples";
import { team } from "../../testing/teams";
import { countTeams } from "./teams";

const scoring = (inTeam: number, ...scores: number[]) =>
  scores.map((score) => ({ ...player(`${inTeam} ${score}`), rank: 1, score, team: inTeam }));

function table(...players: ReturnType<typeof scoring>[]) {
  const counted = countTeams([team(2, 1), team(1, 2)], players.flat());
  return counted.map(({ nickname, rank, score }) => [nickname, rank, score]);
}

test("a team scores its members' mean, to the hundredth", () => {
  assert.deepEqual(table(scoring(1), scoring(2, 0, 1, 1)), [
    ["Vagues", 1, 0.67],
    ["Flammes", 2, 0],
  ]);
});

test("equal means tie, in an order that does not give away the winner", () => {
  assert.deepEqual(table(scoring(1, 0, 0, 1), scoring(2, 0, 0, 0, 0, 0, 2)), [
    ["Flammes", 1, 0.33],
    ["Vagues", 1, 0.33],
  ]);
});
