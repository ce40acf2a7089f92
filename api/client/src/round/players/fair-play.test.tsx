import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage, refusal } from "../../../testing/page";
import { ANA, BOB, evidence, player, report, result } from "../../../testing/samples";
import type { Review } from "../../server/protocol";
import { Results } from "../results/results";
import { ReportButton } from "./report-button";
import { GridSuspects, RoomSuspects } from "./suspects";
import { OwnConduct } from "./withheld";

const [BOBS, EVES] = [result(BOB, 1, ["lune"]), result(player("Eve"), 2, ["mot"])];
const SOLUTION = { "GET /rounds/{round_id}/solution": { words: [] } };

test("a held round says what was seen, and one tap asks for a review", async (context) => {
  let review: Review = "possible";
  const page = openPage(context, {
    ...SOLUTION,
    "GET /rounds/{round_id}": () => report([BOBS], { held: { reasons: ["De A à Z."], review } }),
    "POST /me/review": () => ((review = "asked"), {}),
  });
  await page.show(<Results roundId="r1" />);
  await page.press("Demander un réexamen");
  assert.deepEqual(page.texts(".outcome > h2, .withheld :is(p, button)"), [
    "Ta manche est retenue",
    "De A à Z.",
    "Réexamen demandé : quelqu’un va regarder.",
  ]);
});

test("the profile says that one is set aside, or else leads to the last held round", async (context) => {
  const set_aside = { reasons: ["Tu es à l’écart."], review: "answered" as const };
  const page = openPage(context, { "GET /me/fair-play": { set_aside, held_rounds: ["r2", "r1"] } });
  await page.show(<OwnConduct />);
  assert.deepEqual(page.texts(".withheld :is(p, button)"), [
    "Tu es à l’écart.",
    "La modération a regardé, et maintient sa décision.",
  ]);
  page.answers["GET /me/fair-play"] = { set_aside: null, held_rounds: ["r2", "r1"] };
  await page.correct();
  assert.equal(page.getByRole("link").getAttribute("href"), "/manche/r2");
  page.answers["GET /me/fair-play"] = { set_aside: null, held_rounds: [] };
  await page.correct();
  assert.deepEqual(page.texts(".withheld"), []);
});

test("a report names one of the others, a reason and the round", async (context) => {
  const page = openPage(context, {
    ...SOLUTION,
    "GET /rounds/{round_id}": report([BOBS, EVES, result(ANA, 3, [])]),
    "POST /reports": refusal("too_many_reports", "Trop pour aujourd’hui."),
  });
  await page.show(<Results roundId="r1" />);
  await page.unfold(".ranking");
  await page.press("Signaler");
  assert.deepEqual(page.texts("label:first-of-type option"), ["Choisis…", "Bob", "Eve"]);
  await page.fill(page.getByLabelText(/^Qui/), "eve");
  await page.fill(page.getByLabelText(/^Pourquoi/), "cheating");
  await page.press("Envoyer");
  assert.deepEqual(page.texts("dialog .problem"), ["Trop pour aujourd’hui."]);
  page.answers["POST /reports"] = { message: "Merci." };
  await page.press("Envoyer");
  const body = { player_id: "eve", reason: "cheating", round_id: "r1" };
  assert.deepEqual(page.sent("POST /reports").at(-1), { params: {}, body });
  assert.deepEqual(page.texts("dialog, .reporting [role=status]"), ["Merci."]);

  await page.show(<ReportButton among={[ANA]} />);
  assert.deepEqual(page.texts(".reporting"), []);
});

test("a host is shown the evidence, and disqualifies or reinstates in one tap", async (context) => {
  let disqualified = false;
  const suspects = () => ({
    players: [{ ...BOB, round_id: "r1", disqualified, evidence: [evidence(2500)] }],
  });
  const page = openPage(context, {
    "GET /rounds/{round_id}/evidence": suspects,
    "GET /challenges/{code}/evidence": suspects,
    "PUT /rounds/{round_id}/disqualified/{player_id}": () => ((disqualified = true), {}),
    "DELETE /rounds/{round_id}/disqualified/{player_id}": () => ((disqualified = false), {}),
  });
  await page.show(<RoomSuspects round_id="r1" />);
  await page.unfold(".suspects");
  assert.equal(page.getByRole("link").getAttribute("href"), "/manche/r1/revoir?joueur=bob&t=2.5");
  await page.press("Disqualifier");
  assert.ok(disqualified, "after the first tap");
  await page.press("Réintégrer");
  assert.deepEqual(page.texts(".suspects button"), ["Disqualifier"]);
  await page.show(<GridSuspects code="ABCD" players={1} />);
  assert.deepEqual(page.texts(".suspects :is(.name, button)"), ["Bob", "Disqualifier"]);
  const remove = "DELETE /challenges/{code}/players/{player_id}";
  page.answers[remove] = {};
  await page.press("Disqualifier");
  assert.deepEqual(page.sent(remove), [{ params: { code: "ABCD", player_id: "bob" }, body: null }]);
});
