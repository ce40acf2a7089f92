import assert from "node:assert/strict";
import { test } from "node:test";

import { rank } from "../game/standings";
import { answerText, challengeHeadline } from "./wording";

const plain = (text: string | null) => text?.replace(/\s/g, " ").replace(/[\u2068\u2069]/g, "");
const LEA = { player_id: "lea", nickname: "Léa", bot: false };

/** The first score is the reader's. */
function headlineFor(...scores: number[]) {
  const tally = {
    best: 0,
    rounds: 1,
    wins: 0,
    words: 0,
    ended_at: 0,
    asked_found: 0,
    round_id: "",
  };
  const players = scores.map((score, index) => ({
    ...LEA,
    ...tally,
    player_id: `${index}`,
    score,
  }));
  const ranking = rank(players, ({ score }) => score);
  const me = ranking.find(({ player_id }) => player_id === "0") ?? null;
  return plain(challengeHeadline({ me, ranking, players: scores.length }));
}

test("a duel names the rival, and a group gives the place", () => {
  assert.equal(headlineFor(5), undefined);
  assert.equal(headlineFor(5, 4), "Tu bats Léa !");
  assert.equal(headlineFor(5, 5), "Égalité avec Léa !");
  assert.equal(headlineFor(5, 6), "Léa l’emporte");
  assert.equal(headlineFor(5, 4, 3), "Tu mènes, sur 3 joueurs !");
  assert.equal(headlineFor(5, 5, 3), "Égalité en tête !");
  assert.equal(headlineFor(5, 6, 3), "Tu es 2e sur 3");
});

test("an answer is told from the reader's side, and a bot is marked", () => {
  const answer = { ...LEA, score: 12, ended_at: 0 };
  assert.equal(plain(answerText(answer, 15)), "Léa a répondu : tu gagnes 15 à 12.");
  assert.equal(plain(answerText(answer, 9)), "Léa a répondu : tu perds 9 à 12.");
  assert.equal(
    plain(answerText({ ...answer, bot: true }, null)),
    "Léa (robot) a répondu : 12 points. À toi !",
  );
});
