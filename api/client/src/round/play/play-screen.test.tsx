import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, NO_ANSWER, openPage } from "../../../testing/page";
import { ANA, round, snapshot, word } from "../../../testing/samples";
import type { Verdict } from "../../server/protocol";
import { RankedPlayScreen } from "./leaderboard";
import { CurrentRound } from "./play";

const judged = (verdict: Verdict, display: string, score = 0) => ({
  ...word(display),
  verdict,
  score,
});

async function playing(context: TestContext, answers: Answers = {}, played = round()) {
  const page = openPage(context, answers);
  const current = new CurrentRound(page.live);
  current.begin(played, snapshot());
  assert.ok(current.play.value);
  await page.show(<RankedPlayScreen play={current.play.value} me={ANA} />);
  const field = page.getByLabelText<HTMLInputElement>("Ton mot");
  async function enter(text: string): Promise<void> {
    await page.fill(field, text);
    await page.press("Valider");
  }
  return { ...page, current, field, enter };
}

test("typing lights the word's path, and an accepted word counts once", async (context) => {
  const page = await playing(context, { "word.submit": judged("accepted", "lune", 1) });
  await page.fill(page.field, "Lun");
  assert.equal(page.texts("[data-step]").join(""), "LUN");
  await page.enter("lune");
  page.current.begin(round(), snapshot({ words: [word("lune")], score: 1 }));
  await page.wait();
  assert.deepEqual(page.texts(".score, .verdict, .finds h2"), [
    "1 point",
    "« lune » vaut 1 point",
    "1 mot",
  ]);
  assert.equal(page.field.value, "");
});

test("a word that is refused after an outage stays in the list, with the cause", async (context) => {
  const page = await playing(context, { "word.submit": NO_ANSWER });
  await page.enter("zèbre");
  await page.enter("or");
  await page.wait(600);
  assert.deepEqual(page.texts(".pending-word"), ["or, en attente", "zèbre, en attente"]);
  page.answers["word.submit"] = ({ word }: { word: string }) =>
    judged(word === "or" ? "too_short" : "not_in_grid", word);
  await page.wait(1000);
  assert.deepEqual(page.texts(".finds li"), [
    "or Il faut au moins trois lettres",
    "« zèbre » n’est pas dans la grille",
  ]);
});

test("an older leaderboard never replaces a newer one", async (context) => {
  const page = await playing(context);
  const board = (version: number, players: number) => ({
    round_id: "r1",
    version,
    players,
    top: [],
    scores: [],
    teams: [],
  });
  await page.tell("leaderboard", board(2, 7));
  await page.tell("leaderboard", board(1, 6));
  assert.deepEqual(page.texts(".gauge.rank"), ["1er sur 7"]);
});

test("the last ten seconds are announced, and at the deadline the word is dropped", async (context) => {
  const page = await playing(context);
  await page.fill(page.field, "lu");
  await page.wait(81_000);
  assert.deepEqual(page.texts("[aria-live=assertive]"), ["Plus que dix secondes !"]);
  await page.wait(9200);
  assert.deepEqual([page.field.disabled, page.field.value], [true, ""]);
});

test("a browser that translates the page leaves the dice and the words alone", async (context) => {
  const page = await playing(context, { "word.submit": judged("accepted", "lune", 1) });
  await page.enter("lune");
  for (const part of [".die span", ".finds .chip > *"])
    assert.equal(
      document.querySelector(part)?.closest("[translate]")?.getAttribute("translate"),
      "no",
    );
});

test("accents, case and ligatures light the same cells, and a word shows all its spellings", async (context) => {
  const spellings = ["été", "étê"];
  const page = await playing(
    context,
    { "word.submit": { ...judged("accepted", "été"), spellings } },
    round({ grid: "COEU/ETER/AAAA/AAAA" }),
  );
  const lit = () => page.texts("[data-step]").length;
  for (const [typed, cells] of [
    ["cœur", 5],
    ["ÉTÉ", 3],
    ["e\u0301te\u0301", 3],
  ] as const) {
    await page.fill(page.field, typed);
    assert.deepEqual([lit(), page.texts(".entry[data-tone=traced]").length], [cells, 1]);
  }
  await page.enter("ete");
  assert.deepEqual(page.texts(".finds .chip > :first-child"), ["été, étê"]);
});

test("each refusal is explained, and costs nothing", async (context) => {
  const page = await playing(context, { "word.submit": judged("accepted", "lune", 1) });
  await page.enter("lune");
  for (const [typed, verdict, sentence] of [
    ["l’eau", "not_letters", "Des lettres seulement : pas d’apostrophe"],
    ["porte-clé", "not_letters", "Des lettres seulement : pas de tiret"],
    ["or", "too_short", "Il faut au moins trois lettres"],
    ["zèbre", "not_in_grid", "« zèbre » n’est pas dans la grille"],
    ["mcel", "not_a_word", "« mcel » n’est pas dans le dictionnaire"],
    ["lune", "duplicate", "Tu as déjà trouvé « lune »"],
  ] as const) {
    page.answers["word.submit"] = judged(verdict, typed);
    await page.enter(typed);
    assert.deepEqual(page.texts(".score, .verdict"), ["1 point", sentence]);
  }
});

test("a slow word is pending, and then counts", async (context) => {
  const slow = () =>
    new Promise<object>((answer) => setTimeout(answer, 2000, judged("accepted", "lune", 1)));
  const page = await playing(context, { "word.submit": slow });
  await page.enter("lune");
  await page.wait(1000);
  assert.deepEqual(page.texts(".verdict"), ["« lune » attend d’être envoyé"]);
  await page.wait(1000);
  assert.deepEqual(page.texts(".score, .pending-word"), ["1 point"]);
});

test("a round may be 5×5, and have no timer", async (context) => {
  const wide = round({ grid: "ABCDE/FGHIJ/KLMNO/PQRST/UVWXY", ends_at: null });
  const page = await playing(context, {}, wide);
  await page.fill(page.field, "agmsy");
  assert.deepEqual([page.texts("[data-step]").join(""), page.texts(".timer")], ["AGMSY", [""]]);
});
