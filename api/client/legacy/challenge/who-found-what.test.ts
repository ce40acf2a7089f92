import assert from "node:assert/strict";
import { test } from "node:test";

import { whoFoundWhat } from "./who-found-what";

const player = (id: string) => ({ player_id: id, nickname: id, bot: false });
const word = (key: string, points: number, ...finders: string[]) => ({
  key,
  display: key,
  points,
  finders,
});

test("each player's own words are listed, the reader first even with none", () => {
  const { alone, shared } = whoFoundWhat(
    {
      players: ["ana", "bob", "eve", "me"].map(player),
      words: [word("PORTEUR", 5, "bob"), word("PORTE", 2, "ana"), word("MOT", 1, "eve", "me")],
    },
    "me",
  );
  assert.deepEqual(
    alone.map(({ player, points }) => `${player.nickname} ${points}`),
    ["me 0", "bob 5", "ana 2"],
  );
  assert.deepEqual(shared, [word("MOT", 1, "eve", "me")]);
});
