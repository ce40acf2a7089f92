import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, NO_ANSWER, openPage, refusal } from "../../../testing/page";
import { ANA, BOB, player, report, result, round, word } from "../../../testing/samples";
import type { Advice } from "../../server/protocol";
import { Results } from "./results";

const [BOBS, ANAS] = [result(BOB, 1, ["lune", "mot"]), result(ANA, 2, ["mot"])];
const ROUND = "GET /rounds/{round_id}";
const COACH = "GET /rounds/{round_id}/coach";
const advice = (finders: number): Partial<Advice> => ({
  near_misses: [],
  popular: finders ? [{ word: word("lune"), finders }] : [],
  rivals: 1,
  cells: [],
  neglected: [],
});

async function read(context: TestContext, answers: Answers = {}) {
  const page = openPage(context, {
    [ROUND]: report([BOBS, ANAS]),
    [COACH]: advice(1),
    "GET /rounds/{round_id}/solution": {
      words: [
        word("lune", { path: [8, 9, 10, 11] }),
        word("mot"),
        word("porte", { path: [0, 1, 2, 3, 7] }),
      ],
    },
    ...answers,
  });
  await page.show(<Results roundId="r1" />);
  return page;
}

test("a disqualification reaches the headline, the ranking and the coach", async (context) => {
  const page = await read(context);
  assert.deepEqual(page.texts(".popular .chip > :first-child"), ["lune"]);
  Object.assign(page.answers, { [ROUND]: report([{ ...ANAS, rank: 1 }]), [COACH]: advice(0) });
  await page.tell("round.revised", { round_id: "r1" });
  assert.deepEqual(page.texts(".outcome h2, .ranking .name, .popular"), ["Belle chasse !", "Ana"]);
});

test("a rename leaves the ranking open on its later pages, and the focus in it", async (context) => {
  const pages = (nickname: string): Answers => ({
    [ROUND]: ({ params }) =>
      params.after
        ? report([{ ...result(player("Zoé"), 3, []), nickname }])
        : report([BOBS, ANAS], { next: "/api/v1/rounds/r1?after=2" }),
  });
  const page = await read(context, pages("Zoé"));
  const ranking = await page.unfold(".ranking");
  await page.press("Voir la suite");
  const link = page.getAllByText("Voir sa fiche").at(-1);
  link?.focus();
  Object.assign(page.answers, pages("Zélie"));
  await page.tell("round.revised", { round_id: "r1" });
  assert.deepEqual(page.texts(".ranking .name"), ["Bob", "Ana", "Zélie"]);
  assert.ok(ranking.isConnected && ranking.open && document.activeElement === link);
});

test("a rating that is due is asked for until it comes, and no longer", async (context) => {
  const hares = [{ name: "Pompon", rating: 900, score: 6, curve: [] }];
  const page = await read(context, { [ROUND]: report([ANAS], { hares, rating_due: true }) });
  assert.deepEqual(page.texts(".rating-change"), ["On calcule ta cote…"]);
  const rating = { before: 1250, after: 950, provisional: true, rounds: 1 };
  page.answers[ROUND] = report([{ ...ANAS, rating }], { hares });
  await page.wait(15_000);
  assert.deepEqual(page.texts(".rating-change b"), ["950 ?"]);
  const asked = page.fetched().length;
  await page.wait(60_000);
  assert.equal(page.fetched().length, asked);
});

test("a slow settlement says so, and then shows its results", async (context) => {
  const page = await read(context, { [ROUND]: { state: "closed" } });
  await page.wait(6500);
  assert.deepEqual(page.texts("h2"), ["Le décompte prend son temps"]);
  page.answers[ROUND] = report([BOBS, ANAS]);
  await page.wait(3000);
  assert.deepEqual(page.texts(".outcome h2"), ["Tu finis 2e sur 2"]);
});

test("results stay through an outage, and give way to a refusal", async (context) => {
  const page = await read(context);
  page.answers[ROUND] = NO_ANSWER;
  await page.tell("round.revised", { round_id: "r1" });
  assert.deepEqual(page.texts(".outcome h2"), ["Tu finis 2e sur 2"]);
  page.answers[ROUND] = refusal("secret");
  await page.wait(3000);
  assert.deepEqual(page.texts("h2"), ["Cette manche est privée"]);
});

test("a coach who does not answer can be asked again", async (context) => {
  const page = await read(context, { [COACH]: NO_ANSWER });
  page.answers[COACH] = advice(1);
  await page.press("Réessayer");
  assert.deepEqual(page.texts(".popular > small"), ["1 sur 1"]);
});

test("a missed word at the top leads to its chip, and traces it", async (context) => {
  const page = await read(context);
  await page.press("porte");
  assert.deepEqual(page.texts(".viewer [data-step]").join(""), "PORTE");
  assert.match(document.activeElement?.parentElement?.textContent ?? "", /^porte/);
});

test("a round of several offers a face à face or else a table, and only a public one cards", async (context) => {
  const page = await read(context, { [ROUND]: report([ANAS], { mode: "journey", level: 1 }) });
  assert.equal(page.queryByText("Résultats (CSV)"), null);
  page.answers[ROUND] = report([BOBS, ANAS], { mode: "room", room: "ABCDEF" });
  await page.tell("round.revised", { round_id: "r1" });
  assert.deepEqual(page.texts("a[href$='joueur=ana&contre=bob']"), ["Face à face", ""]);
  assert.equal(page.queryByText("Résultats (CSV)"), null);
  assert.deepEqual(page.texts("a[href^='/joueur']"), []);
  page.answers[ROUND] = report([BOBS, ANAS], { mode: "room", room: "ABCDEF", me: null });
  await page.tell("round.revised", { round_id: "r1" });
  assert.ok(page.queryByText("Résultats (CSV)"));
  assert.deepEqual(page.texts("a[href*='contre=']"), []);
});

test("the player's words come first, then the coach, then the common and the rare ones missed", async (context) => {
  const words = [word("lune"), word("mot"), word("orle", { common: false })];
  const page = await read(context, { "GET /rounds/{round_id}/solution": { words } });
  assert.deepEqual(
    page.texts(".word-lists summary, .word-lists > :not(.coach) .chip > :first-child"),
    [
      "Tes mots 1",
      "mot",
      "Le coach",
      "Mots courants manqués 1",
      "lune",
      "Mots rares manqués 1",
      "orle",
    ],
  );
});

test("an unfinished round says so, and shows no word", async (context) => {
  const page = await read(context, { [ROUND]: round() });
  assert.deepEqual(page.texts("h2, .chip"), ["Cette manche n’est pas finie"]);
});

test("a personal best is the headline, above the place", async (context) => {
  const page = await read(context, { [ROUND]: report([BOBS, ANAS], { records: ["words"] }) });
  const headlines = () => page.texts(".outcome > :is(h2, strong)");
  assert.deepEqual(headlines(), ["Record : 1 mot !", "Tu finis 2e sur 2"]);
  page.answers[ROUND] = report([BOBS, ANAS], { records: ["score", "words", "longest"] });
  await page.tell("round.revised", { round_id: "r1" });
  assert.equal(headlines()[0], "Triple record : 1 point, 1 mot et un mot de 3 lettres !");
});
