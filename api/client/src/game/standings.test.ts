import assert from "node:assert/strict";
import { test } from "node:test";

import type { Leaderboard } from "../server/protocol";
import { ownStanding, rowsInView } from "./standings";

const player = (name: string) => ({ player_id: name, nickname: name, bot: false });
const board: Leaderboard = {
  teams: [],
  round_id: "round",
  version: 1,
  players: 43,
  top: [
    { ...player("ana"), rank: 1, score: 9 },
    { ...player("bob"), rank: 1, score: 9 },
    { ...player("cam"), rank: 3, score: 5 },
  ],
  scores: [
    [9, 2],
    [5, 11],
    [2, 30],
  ],
};

function inView(name: string, score: number, maxRows: number): string[] {
  const rows = rowsInView(board.top, ownStanding(board, player(name), score), maxRows);
  return rows.map((row) => `${row.rank} ${row.nickname}`);
}

test("a player outside the top is ranked behind all who scored more", () => {
  assert.deepEqual(inView("zoe", 2, 10), ["1 ana", "1 bob", "3 cam", "14 zoe"]);
});

test("the own row takes the last place in view when it would not fit", () => {
  assert.deepEqual(inView("cam", 5, 2), ["1 ana", "3 cam"]);
  assert.deepEqual(inView("cam", 5, 1), ["3 cam"]);
});

test("the own row keeps its place when it fits", () => {
  assert.deepEqual(inView("ana", 9, 2), ["1 ana", "1 bob"]);
});

test("before the first leaderboard, a player is first", () => {
  assert.equal(ownStanding(null, player("zoe"), 0).rank, 1);
});
