import assert from "node:assert/strict";
import { test } from "node:test";

import { byNeed, needsSummary } from "./attention";

const players = ["Ana", "Bob", "Eve", "Zoé"].map((nickname) => ({
  player_id: nickname,
  nickname,
  bot: false,
  present: nickname !== "Zoé",
  total: 0,
  previous_total: 0,
}));
const found = (player_id: string, last_word_at: number) => ({
  player_id,
  last_word_at,
  score: 1,
  words: 1,
});
const at = (server_time: number) =>
  byNeed(
    players,
    { server_time, players: [found("Ana", 120_000), found("Eve", 105_000)] },
    100_000,
  );
const states = (time: number) => at(time).map(({ nickname, state }) => `${nickname} ${state}`);

test("a player is stuck 30 s after their last word, or after the start if they have none", () => {
  assert.deepEqual(states(129_999), ["Zoé offline", "Ana fine", "Bob fine", "Eve fine"]);
  assert.deepEqual(states(130_000), ["Zoé offline", "Bob stuck", "Ana fine", "Eve fine"]);
  assert.deepEqual(states(135_000), ["Zoé offline", "Bob stuck", "Eve stuck", "Ana fine"]);
});

test("the summary counts those who need the host", () => {
  assert.equal(needsSummary(at(135_000)), "1 hors ligne · 2 en panne de mots");
  assert.match(needsSummary(at(125_000).slice(1)), /^3\sjoueurs, tout va bien$/);
});
