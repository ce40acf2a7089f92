import assert from "node:assert/strict";
import { test } from "node:test";

import type { Ghost } from "../server/protocol";
import { OWN_GHOST, raceStandings } from "./race-standings";

/** It has half its score after one second, and all of it after two. */
function ghost(player_id: string, score: number): Ghost {
  return {
    player_id,
    nickname: player_id,
    bot: false,
    score,
    curve: [
      [1000, score / 2],
      [2000, score],
    ],
  };
}

const me = (score: number) => ({ player_id: "me", nickname: "Zoé", bot: false, score });

test("the racer is ranked among all the rivals throughout, not only among the ghosts", () => {
  const field = {
    ghosts: [ghost("ana", 40), ghost("bob", 10)],
    scores: [
      [40, 1],
      [30, 20],
      [10, 34],
    ],
  } as const;
  const rankAt = (elapsed: number, score: number) =>
    raceStandings(field, me(score), elapsed).own.rank;
  assert.deepEqual([rankAt(0, 0), rankAt(1000, 6), rankAt(1000, 15)], [1, 22, 2]);
  assert.deepEqual([rankAt(2000, 12), rankAt(Infinity, 12), rankAt(Infinity, 9)], [22, 22, 56]);
});

test("one's own ghost runs, and takes a place from nobody", () => {
  const field = { ghosts: [ghost("me", 20), ghost("ana", 4)], scores: [[4, 1]] } as const;
  const { rows } = raceStandings(field, me(10), Infinity);
  assert.deepEqual(
    rows.map(({ player_id }) => player_id),
    [OWN_GHOST, "me", "ana"],
  );
  assert.deepEqual(
    rows.slice(1).map(({ rank }) => rank),
    [1, 2],
  );
});
