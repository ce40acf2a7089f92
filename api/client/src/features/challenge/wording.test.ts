import assert from "node:assert/strict";
import { test } from "node:test";

import { rank } from "../../game/standings";
import { newsText } from "../../round/solo/challenge-news";
import type { Challenger, OwnChallenge } from "../../server/protocol";
import { challengeHeadline } from "./wording";

const plain = (text: string | null) => text?.replace(/\s/g, " ").replace(/[\u2068\u2069]/g, "");
const LEA = { player_id: "lea", nickname: "Léa", bot: false };

/** The first score is the reader's. */
function headlineFor(...scores: number[]) {
  const players = scores.map(
    (score, index) => ({ ...LEA, player_id: `${index}`, score }) as Challenger,
  );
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

/** Léa has just scored 12. */
function newsFor(facts: Partial<OwnChallenge>) {
  const link = { code: "C", ends_at: 0, name: null, is_creator: true, asked_count: 0 };
  const news = { latest_answer: { ...LEA, score: 12, ended_at: 0 }, offer: null };
  return plain(newsText({ ...link, ...news, players: 2, score: null, rank: null, ...facts }));
}

test("an answer is told from the reader's side, with their real place", () => {
  assert.equal(newsFor({ score: 15, rank: 1 }), "Léa a répondu : tu gagnes 15 à 12.");
  assert.equal(newsFor({ score: 9, rank: 2 }), "Léa a répondu : tu perds 9 à 12.");
  assert.equal(newsFor({ score: 12, rank: 1 }), "Léa a répondu : égalité, 12 partout !");
  assert.equal(
    newsFor({ score: 15, rank: 2, players: 3 }),
    "Léa a répondu : 12 points. Tu es 2e sur 3.",
  );
  assert.equal(newsFor({}), "Léa a répondu : 12 points. À toi !");
});

test("a teacher is not dared to play, and a rematch comes before an answer", () => {
  assert.equal(newsFor({ asked_count: 3, name: "CE2" }), "Léa a rendu « CE2 » : 12 points.");
  assert.equal(newsFor({ offer: { of: "A", by: LEA } }), "Léa propose une revanche. À toi !");
});
