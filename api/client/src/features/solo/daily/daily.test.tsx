import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, openPage, refusal } from "../../../../testing/page";
import { BOB, NOW, report } from "../../../../testing/samples";
import { soloAnswers } from "../../../../testing/solo";
import type { Attempt, Ranked } from "../../../server/protocol";
import { DailyPage } from "./daily-page";
import { DayPage } from "./day-page";

const DAY = { day: "2027-01-15", ends_at: NOW + 60_000, over: false, players: 1, attempt: null };
const TODAY = { ...DAY, server_time: NOW, streak: { current: 0, best: 0 } };
const TOMORROW = { ...TODAY, day: "2027-01-16" };

async function daily(context: TestContext, answers: Answers = {}, shown = <DailyPage />) {
  const page = openPage(context, {
    ...soloAnswers({ mode: "daily", day: DAY.day }),
    "GET /daily": TODAY,
    "GET /daily/{day}": DAY,
    "GET /daily/{day}/ranking": { ranking: [{ ...BOB, rank: 1, score: 3 } as Ranked], me: null },
    ...answers,
  });
  await page.show(shown);
  return page;
}

test("the new day is shown at midnight, or else before the attempt is spent", async (context) => {
  const page = await daily(context);
  page.answers["GET /daily"] = TOMORROW;
  await page.wait(61_000);
  assert.deepEqual(page.texts(".eyebrow"), ["samedi 16 janvier 2027"]);
  page.answers["GET /daily"] = { ...TODAY, day: "2027-01-17" };
  await page.press("Relever le défi");
  assert.deepEqual(page.texts(".eyebrow"), ["dimanche 17 janvier 2027"]);
  assert.deepEqual(page.sent("POST /rounds"), []);
});

test("a day that was played in another tab leads to its result", async (context) => {
  const page = await daily(context, { "POST /rounds": refusal("daily_played", "Déjà joué.") });
  await page.press("Relever le défi");
  assert.deepEqual(page.texts(".notice p, .notice a"), ["Déjà joué.", "Voir mon résultat"]);
});

test("a held attempt says why, and has no rank to share", async (context) => {
  const attempt = { round_id: "r1", state: "settled" } as Attempt;
  const held = { reasons: ["De A à Z."], review: "possible" as const };
  const page = await daily(context, {
    "GET /daily": { ...TODAY, attempt },
    "GET /rounds/{round_id}": report([], { mode: "daily", held }),
  });
  assert.deepEqual(page.texts(".outcome > h2, .figures"), ["Ta manche est retenue"]);
  assert.equal(page.queryByText("Partager mon résultat"), null);
});

test("a played day shows its results, which stay past midnight", async (context) => {
  const attempt = { round_id: "r1", state: "settled", rank: 2, score: 0, words: 0 } as const;
  const played = { ...TODAY, attempt: { ...attempt, percentile: null } };
  const page = await daily(context, { "GET /daily": played });
  page.answers["GET /daily"] = TOMORROW;
  await page.wait(61_000);
  assert.deepEqual(page.texts(".outcome h2, [role=timer]"), [
    "Bredouille !",
    "Un nouveau défi t’attend",
  ]);
});

test("today's page has a ranking but no grid", async (context) => {
  const page = await daily(context, {}, <DayPage day={DAY.day} />);
  assert.deepEqual(page.texts(".ranking[open] bdi, .die"), ["Bob"]);
  assert.ok(page.getByText(/sa solution sera dévoilée demain/));
});

test("a day that nobody played leads back to today", async (context) => {
  const answers = { "GET /daily/{day}": refusal("unknown_day", "Pas de défi.") };
  const page = await daily(context, answers, <DayPage day="2021-01-01" />);
  assert.deepEqual(page.texts(".notice p, .notice a"), ["Pas de défi.", "Voir le défi du jour"]);
});
