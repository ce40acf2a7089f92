import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { openPage, refusal } from "../../../../testing/page";
import { ANA, BOB } from "../../../../testing/samples";
import { soloAnswers } from "../../../../testing/solo";
import type { Ghost, Ghosts, Player } from "../../../server/protocol";
import { GhostsPage } from "./ghosts-page";

const DAY = "2027-01-14";
const GHOSTS = "GET /rounds/{round_id}/ghosts";
const ghost = (of: Player, score: number): Ghost => ({ ...of, score, curve: [[1000, score]] });

async function race(context: TestContext, field: Ghosts) {
  const page = openPage(context, { ...soloAnswers({ mode: "ghost", ghosts_of: DAY }) });
  page.answers[GHOSTS] = field;
  await page.show(<GhostsPage source={DAY} />);
  await page.press("Lancer la course");
  return page;
}

test("a past day is raced against one's own ghost", async (context) => {
  const page = await race(context, { ghosts: [ghost(ANA, 2)], scores: [] });
  assert.deepEqual(page.sent("POST /rounds"), [{ params: {}, body: { mode: "ghost", day: DAY } }]);
  await page.wait(2000);
  assert.deepEqual(page.texts(".standing"), ["1Ton fantôme(fantôme)2points", "1Ana(toi)0point"]);
  assert.deepEqual(page.texts(".unranked bdi"), ["Ton fantôme"]);
});

test("the runner is placed among a whole crowd, and moves up when one of it is disqualified", async (context) => {
  const others = [3, 109] as const;
  const page = await race(context, { ghosts: [ghost(BOB, 9)], scores: [[9, 1], others] });
  await page.tell("round.closed", { round_id: "r1", crowd: false });
  assert.deepEqual(page.texts(".outcome h2, .finish .standing-rank"), [
    "Tu aurais fini 111e sur 111",
    "1",
    "111",
  ]);
  page.answers[GHOSTS] = { ghosts: [], scores: [others] };
  await page.correct();
  assert.deepEqual(page.texts(".outcome h2, .finish .ghost"), ["Tu aurais fini 110e sur 110"]);
});

test("a race with nobody to race says so", async (context) => {
  const answers = { ...soloAnswers({}), "POST /rounds": refusal("no_ghosts", "Personne.") };
  const page = openPage(context, answers);
  await page.show(<GhostsPage source={null} />);
  assert.deepEqual(page.texts("h2"), ["Pas de fantôme par ici"]);
  await page.show(<GhostsPage source="r0" />);
  await page.press("Lancer la course");
  assert.deepEqual(page.texts("dialog p"), ["Personne."]);
});
