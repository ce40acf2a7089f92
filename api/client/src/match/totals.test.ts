import assert from "node:assert/strict";
import { test } from "node:test";

import { byTotal } from "./totals";

function member(nickname: string, previous_total: number, total: number) {
  return { player_id: nickname, nickname, bot: false, present: true, previous_total, total };
}

const members = [
  member("Prof", 0, 0),
  member("Ana", 9, 10),
  member("Bob", 5, 6),
  member("Eve", 1, 12),
];
const room = { members, creator_id: "Prof", host_plays: false, revealing: false };
const table = (changes: Partial<typeof room>) =>
  byTotal({ ...room, ...changes }).map((row) => `${row.rank} ${row.nickname} +${row.climbed}`);

test("the totals say who moved up, and leave out a host who does not play", () => {
  assert.deepEqual(table({}), ["1 Eve +2", "2 Ana +0", "3 Bob +0"]);
  assert.equal(table({ host_plays: true }).at(-1), "4 Prof +0");
});

test("nothing of a round shows while the big screen counts it", () => {
  assert.deepEqual(table({ revealing: true }), ["1 Ana +0", "2 Bob +0", "3 Eve +0"]);
});

test("nobody moves up in the first round", () => {
  const first = [member("Ana", 0, 1), member("Bob", 0, 5)];
  assert.deepEqual(table({ members: first }), ["1 Bob +0", "2 Ana +0"]);
});
