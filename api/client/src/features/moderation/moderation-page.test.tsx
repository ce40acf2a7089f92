import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, openPage, refusal } from "../../../testing/page";
import { ANA, BOB, evidence, NOW, round } from "../../../testing/samples";
import type { Case, Decision, Player, PlayerFile, Step } from "../../server/protocol";
import { ModerationPage, SignIn } from "./moderation-page";

const [CASES, FILE] = ["GET /ops/cases", "GET /ops/players/{player_id}"] as const;
const DECIDE = "POST /ops/players/{player_id}/decisions";
const UNDO = "POST /ops/players/{player_id}/undo";

const against = (player: Player, fields: Partial<Case>): Case => ({
  ...{ ...player, evidence: [], gravity: 1, opened_at: NOW, reports: 0, reported_for: [] },
  ...{ review_asked: false, set_aside: false, ...fields },
});
const SOLVER = against(BOB, { evidence: [evidence(3000)], review_asked: true });
const RUDE = against(ANA, { reports: 2, reported_for: ["name"] });

const decision = (action: Decision["action"], text: string, number = 2): Decision => ({
  ...{ action, text, number, at: NOW, by: "Inès", note: "", former_names: [], undone: false },
});
const bobs = (fields: Partial<PlayerFile>): PlayerFile => ({
  ...{ ...BOB, created_at: NOW, banned: false, erased: false, set_aside: false, names: [] },
  ...{ name_locked: false, case: null, reports: [], decisions: [], actions: [], undoable: null },
  ...{ rounds: 1, held_rounds: 0, recounts_left: 0, ...fields },
});
const ASIDE = {
  set_aside: true,
  decisions: [decision("set_aside", "Mise à l’écart")],
  undoable: 2,
};
const queue = (...cases: Case[]) => ({ cases, total: cases.length, next: null });

async function moderating(context: TestContext, answers: Answers = {}, url = "/moderation") {
  const usual = { "GET /ops/moderator": { name: "Inès" }, [CASES]: queue(SOLVER, RUDE) };
  const page = openPage(context, { ...usual, ...answers }, { url });
  await page.show(<ModerationPage />);
  return page;
}

test("a wrong token is explained, and a right one reloads the page", async (context) => {
  const page = openPage(context, { "POST /moderation/session": refusal("bad_token", "Inconnu.") });
  const reload = context.mock.method(location, "reload", () => undefined);
  await page.show(<SignIn />);
  await page.fill(page.getByLabelText("Ton jeton de modération"), "sésame");
  await page.press("Entrer");
  assert.deepEqual([page.texts(".problem"), reload.mock.callCount()], [["Inconnu."], 0]);
  page.answers["POST /moderation/session"] = {};
  await page.press("Entrer");
  assert.equal(reload.mock.callCount(), 1);
});

test("once a moderator has left, nothing more is read with their session", async (context) => {
  const page = await moderating(context, { "DELETE /moderation/session": {} });
  const reload = context.mock.method(location, "reload", () => undefined);
  await page.press("Sortir");
  assert.deepEqual([page.sent(CASES).length, reload.mock.callCount()], [1, 1]);
});

test("each case offers the decisions that fit it", async (context) => {
  const page = await moderating(context);
  assert.deepEqual(page.texts(".name, .flag, .decide button"), [
    ...[
      "Bob",
      "Demande un réexamen",
      "Classer sans suite",
      "Confirmer",
      "Mettre à l’écart",
      "Exclure",
    ],
    ...["Ana", "2 signalements : pseudo", "Classer sans suite", "Renommer", "Exclure"],
  ]);
});

test("one tap decides, the case keeps its place, and one tap undoes it", async (context) => {
  const undone = bobs({ case: SOLVER, decisions: [decision("undo", "Décision annulée", 3)] });
  const page = await moderating(context, { [DECIDE]: bobs(ASIDE), [UNDO]: undone });
  await page.fill(page.getAllByRole("textbox")[0] ?? document.body, "De A à Z.");
  page.answers[CASES] = queue(RUDE);
  await page.press("Mettre à l’écart");
  const body = { action: "set_aside", note: "De A à Z." };
  assert.deepEqual(page.sent(DECIDE), [{ params: { player_id: "bob" }, body }]);
  assert.deepEqual(page.texts(".eyebrow, .name, .decided b"), [
    "1 dossier en attente",
    "Bob",
    "Mise à l’écart",
    "Ana",
  ]);
  assert.equal(document.activeElement?.className, "decided");

  page.answers[CASES] = queue(RUDE, SOLVER);
  await page.press("Annuler");
  assert.deepEqual(page.sent(UNDO), [{ params: { player_id: "bob" }, body: { number: 2 } }]);
  assert.deepEqual(page.texts(".case :is(.name, .sentence, .decided)"), [
    "Bob",
    "a envoyé ses mots de A à Z",
    "Décision annulée Inès",
    "Ana",
  ]);
});

test("a refused decision keeps its note, and a case that another closed says so", async (context) => {
  const page = await moderating(context, { [DECIDE]: refusal("too_fast", "Doucement.") });
  const note = page.getAllByRole<HTMLInputElement>("textbox")[1];
  await page.fill(note ?? document.body, "Insulte.");
  await page.press("Renommer");
  assert.deepEqual([page.texts(".problem"), note?.value], [["", "Doucement."], "Insulte."]);
  page.answers[CASES] = queue();
  await page.correct();
  assert.deepEqual(page.texts(".case .remark, .decide, .notice h2"), [
    ...Array<string>(2).fill("Ce dossier a été fermé entre-temps."),
    "Aucun dossier en attente",
  ]);
});

test("a long setting aside shows its progress, and is then no longer asked about", async (context) => {
  let recounts_left = 5000;
  const file = () => bobs({ ...ASIDE, recounts_left });
  const page = await moderating(context, { [DECIDE]: file, [FILE]: file });
  await page.press("Mettre à l’écart");
  recounts_left = 1250;
  await page.wait(1600);
  assert.match(page.texts(".recounts").join(), /^Encore 1 250 manches à recompter/);
  assert.match(document.querySelector(".meter")?.getAttribute("style") ?? "", /0\.75/);
  recounts_left = 0;
  await page.wait(1600);
  assert.deepEqual(page.texts(".recounts"), ["Toutes ses manches sont recomptées."]);
  const asked = page.sent(FILE).length;
  await page.wait(5000);
  assert.equal(page.sent(FILE).length, asked);
});

test("a sentence opens the run at its word, which then plays at its own pace", async (context) => {
  const steps = ["aile", "lune", "mot"].map((display, index): Step => {
    const played = { at: NOW + 1500 * (index + 1), path: [index], points: 1, score: index };
    return { ...BOB, ...played, index, display, key: display, verdict: "accepted" };
  });
  const page = await moderating(context, {
    "GET /ops/players/{player_id}/rounds/{round_id}": { round: round(), steps },
  });
  await page.press("de A à Z");
  assert.deepEqual(page.texts(".caption, .run [aria-current], .die[data-step]"), [
    "O",
    "lune 1 point · à 0:03, en 1,5 s",
    "lune",
  ]);
  await page.press("Mot précédent");
  await page.press("Lire");
  await page.wait(1600);
  assert.deepEqual(page.texts(".caption b"), ["lune"]);
  await page.wait(5000);
  assert.deepEqual(page.texts(".caption b, [aria-label=Lire]"), ["mot", ""]);
});

test("a search leads to a player's names, decisions, reports and rounds", async (context) => {
  const renamed = { ...decision("rename", "Pseudo remplacé"), former_names: ["Zut"], note: "Non." };
  const report = { by: ANA, at: NOW, round_id: null, open: false, upheld: true, weight: 2 };
  const held = { round_id: "r1", mode: "arena", starts_at: NOW, score: 554, words: 60 } as const;
  const standing = { rank: null, players: 3, held: true, set_aside: false, disqualified: false };
  const page = await moderating(context, {
    "GET /ops/players": ({ params }) => ({
      players: params.nickname === "bo" ? [{ ...BOB, created_at: NOW, banned: true }] : [],
    }),
    [FILE]: bobs({
      ...{ banned: true, names: ["Robert"], decisions: [renamed], undoable: 2 },
      reports: [{ ...report, reason: "name", nickname: "Zut" }],
      actions: ["unban", "reset_nickname", "set_aside"],
    }),
    "GET /ops/players/{player_id}/rounds": {
      rounds: [{ ...held, ...standing, evidence: [evidence(0)] }],
    },
  });
  await page.fill(page.getByRole("searchbox"), "bo");
  await page.wait(400);
  page.getByRole("link", { name: "Bob" }).click();
  await page.wait();
  assert.equal(location.search, "?pseudo=bo&joueur=bob");
  assert.deepEqual(page.texts(".case :is(.flag, .chip, button)"), [
    "Exclusion",
    "Robert",
    "Zut",
    "Mettre à l’écart",
    "Lever l’exclusion",
  ]);
  assert.deepEqual(page.texts(".decisions :is(b, p, button)"), [
    "Pseudo remplacé",
    "Non.",
    "Annuler",
  ]);
  assert.match(
    page.texts(".reports li").join(),
    /^AnaMotif : pseudo « Zut ».*fondé · a déjà vu juste$/,
  );
  assert.deepEqual(page.texts(".rounds :is(b, .sentence)"), [
    "554 points · 60 mots",
    "Retenue",
    "a envoyé ses mots de A à Z",
  ]);
});
