import assert from "node:assert/strict";
import { test } from "node:test";

import type { Hare, Standing } from "../../server/protocol";
import {
  countPeople,
  haresAround,
  type HareScore,
  type Level,
  Rivals,
  rowsWithHares,
} from "./rivals";

/** Each has half its score after 10 s of a 90 s round, and all of it after 80 s. */
const HARES: Hare[] = [6, 16, 30, 56, 100].map((score, index) => ({
  name: "ABCDE".charAt(index),
  rating: 900 + 250 * index,
  score,
  curve: [
    [10_000, score / 2],
    [80_000, score],
  ],
}));

const names = (rows: readonly (HareScore | Standing)[]) =>
  rows.map((row) => ("rank" in row ? row.nickname : row.name)).join("");

const confirmed = (value: number) => ({ value, provisional: false });

function player(nickname: string, rank: number, score: number, bot = false): Standing {
  return { player_id: nickname, nickname, bot, rank, score };
}

test("a player races the three hares nearest their rating, and a newcomer the weakest", () => {
  const racedAt = (rating: number | null) =>
    names(new Rivals(HARES, 90_000, rating === null ? null : confirmed(rating)).scoresAt(0, 0));
  assert.deepEqual([null, 400, 1250, 1300, 1600, 2500].map(racedAt), [
    ...["ABC", "ABC", "ABC"],
    ...["BCD", "CDE", "CDE"],
  ]);
});

test("a hare's score is the one that it had at that moment", () => {
  const scores = new Rivals(HARES, 90_000, confirmed(900))
    .scoresAt(10_000, 0)
    .map(({ score }) => score);
  assert.deepEqual(scores, [3, 8, 15]);
});

test("a newcomer who outruns all three gets the next hare, but not for an early lead", () => {
  const rivals = new Rivals(HARES, 90_000, null);
  assert.equal(names(rivals.scoresAt(11_000, 20)), "ABC");
  assert.equal(names(rivals.scoresAt(30_000, 20)), "BCD");
  assert.equal(names(rivals.scoresAt(85_000, 20)), "BCD");
  assert.equal(names(rivals.scoresAt(85_000, 500)), "CDE");
});

test("the next hare also comes while a rating is provisional, and not once it is confirmed", () => {
  const outrunning = (provisional: boolean) =>
    names(new Rivals(HARES, 90_000, { value: 1000, provisional }).scoresAt(30_000, 20));
  assert.deepEqual([true, false].map(outrunning), ["BCD", "ABC"]);
});

test("the results show the hare beaten and the one ahead, however far", () => {
  const around = (score: number) => names(haresAround(HARES, score));
  assert.deepEqual([0, 17, 31, 57, 200].map(around), ["ABC", "ABC", "BCD", "CDE", "CDE"]);
});

test("hares fit among the players by score, and the one to catch keeps a row beside the player’s", () => {
  const [rival, me] = [player("r", 1, 40), player("m", 2, 16)];
  const rows = (fit: number) => names(rowsWithHares([rival, me], me, HARES.slice(0, 3), fit));
  assert.deepEqual([9, 4, 3, 2, 1].map(rows), ["rCmBA", "rmBA", "rmB", "mB", "m"]);
});

test("bots are not people", () => {
  assert.equal(countPeople({ players: 2, top: [player("a", 1, 5, true), player("b", 2, 1)] }), 1);
});

test("in a crowd the nearest hare runs alone, and a newcomer who outruns it gets the next", () => {
  const inCrowd = (rating: Level | null, score: number) =>
    names(new Rivals(HARES, 90_000, rating, true).scoresAt(30_000, score));
  assert.deepEqual(
    [900, 1250, 1300, 2500].map((value) => inCrowd(confirmed(value), 20)),
    ["A", "B", "C", "E"],
  );
  assert.deepEqual([inCrowd(null, 0), inCrowd(null, 20)], ["A", "D"]);
});
