import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, openPage, refusal } from "../../../testing/page";
import { ANA, BOB, NOW, player, word } from "../../../testing/samples";
import { soloAnswers } from "../../../testing/solo";
import type { Attempt, OwnChallenge } from "../../server/protocol";
import { ChallengePage } from "./challenge-page";
import { ComparisonPanel } from "./comparison";

const READ = "GET /challenges/{code}";
const OPEN = { code: "K7", creator: BOB, ends_at: NOW, players: 1, ranking: [], attempt: null };

async function challenge(context: TestContext, answers: Answers) {
  const page = openPage(context, {
    ...soloAnswers({ mode: "challenge", challenge: "K7" }),
    ...answers,
  });
  await page.show(<ChallengePage code="k7" />);
  return page;
}

test("an unknown challenge offers a new one", async (context) => {
  const page = await challenge(context, { [READ]: refusal("unknown_challenge") });
  assert.deepEqual(page.texts("h2, button"), ["Grille introuvable", "Défier des amis"]);
});

test("a challenge that fills up while its invitation is on screen says so", async (context) => {
  const page = await challenge(context, {
    [READ]: OPEN,
    "POST /rounds": refusal("challenge_full"),
  });
  page.answers[READ] = { ...OPEN, full: true };
  await page.press("Relever le défi");
  assert.deepEqual(page.texts("h2"), ["Cette grille est complète"]);
});

test("a player who is reading their results is told of a new answer", async (context) => {
  const own = { code: "K7", players: 1, score: 0, rank: 1, latest_answer: null } as OwnChallenge;
  const page = await challenge(context, {
    [READ]: { ...OPEN, attempt: { round_id: "r1" } as Attempt },
    "GET /me/challenges": { challenges: [own] },
  });
  assert.deepEqual(page.texts(".page-note, .first-invitation .large"), ["Envoyer le lien"]);
  const latest_answer = { ...BOB, score: 4, ended_at: NOW };
  page.answers["GET /me/challenges"] = {
    challenges: [{ ...own, players: 2, rank: 2, latest_answer }],
  };
  await page.wait(21_000);
  assert.match(page.texts(".page-note").join(), /Bob.* a répondu : tu perds 0 à 4. Comparer/);
});

test("each player's own words are listed, the reader first even with none", async (context) => {
  const page = openPage(context);
  const found = (key: string, points: number, ...finders: string[]) => ({
    ...word(key, { points }),
    finders,
  });
  const of = {
    grid: "",
    asked: [],
    players: [player("Léa"), BOB, player("Eve"), ANA],
    words: [found("porteur", 5, "bob"), found("porte", 2, "léa"), found("mot", 1, "eve", "ana")],
  };
  await page.show(<ComparisonPanel of={of} readerId="ana" />);
  assert.deepEqual(page.texts("summary, details:last-child .chip"), [
    "Rien que toi 0 point",
    "Rien que Bob 5 points",
    "Rien que Léa 2 points",
    "En commun 1 mot",
    "mot 1 point, par Eve, Ana",
  ]);
});
