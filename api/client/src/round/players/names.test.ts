import assert from "node:assert/strict";
import { test } from "node:test";

import { nameAsText } from "./names";

// The same pair is in the server's `test_places.py`.
test("namesakes get the tags that the server writes in its CSV files", () => {
  const players = [
    { player_id: "1qwfpgnzyfa56x", nickname: "Léa", bot: false },
    { player_id: "897ha30aw49hee", nickname: "LEA", bot: false },
  ];
  assert.deepEqual(
    players.map((player) => nameAsText(player, players)),
    ["Léa #B018", "LEA #CF36"],
  );
});
