// Training stands here for every solo mode: a round never ends, nor starts, behind its player's back.
import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, openPage } from "../../../../testing/page";
import { ANA, round, word } from "../../../../testing/samples";
import { held, soloAnswers } from "../../../../testing/solo";
import { rememberBegun } from "../../../round/solo/unseen-ending";
import type { Round } from "../../../server/protocol";
import { typedLetters } from "./made-to-order";
import { TrainingPage } from "./training-page";

const TRAINING = { mode: "training", ends_at: null } as const;
const FINISH = "POST /rounds/{round_id}/finish";

async function training(context: TestContext, open: Partial<Round> | null, answers: Answers = {}) {
  const page = openPage(context, {
    ...soloAnswers({ ...TRAINING, ...open }, { open: !!open }),
    ...answers,
  });
  await page.show(<TrainingPage />);
  return page;
}

test("starting a round asks before it ends another tab's", async (context) => {
  const page = await training(context, null);
  page.answers["GET /me/open-rounds"] = { rounds: [round(TRAINING)] };
  await page.press("Grille 5×5");
  const resume = page.getByRole("link", { name: "Reprendre la manche" });
  assert.deepEqual([resume.getAttribute("href"), page.sent("POST /rounds")], ["/entrainement", []]);
  await page.press("Lancer l’autre");
  assert.deepEqual(page.sent("POST /rounds"), [
    { params: {}, body: { mode: "training", size: 5 } },
  ]);
  assert.equal(page.queryByRole("dialog"), null);
});

test("a grid that is cancelled while it is built is ended unseen, before the next starts", async (context) => {
  const building = held(round(TRAINING));
  const page = await training(context, null, { "POST /rounds": building.answer });
  for (const name of ["Avec tes mots", "Créer la grille", "Annuler"]) await page.press(name);
  page.answers["POST /rounds"] = round({ ...TRAINING, round_id: "r2" });
  await page.press("Grille 4×4");
  assert.equal(page.sent("POST /rounds").length, 1);
  building.release();
  await page.wait();
  assert.deepEqual(page.sent(FINISH), [{ params: { round_id: "r1" }, body: null }]);
  assert.deepEqual(page.sent("round.join"), [{ round_id: "r2" }]);
});

test("a round does not end while a word is on its way", async (context) => {
  const verdict = held({ ...word("lune"), verdict: "accepted", score: 1 } as const);
  const page = await training(context, {}, { "word.submit": verdict.answer });
  await page.fill(page.getByLabelText("Ton mot"), "lune");
  for (const name of ["Valider", "Terminer", "Terminer"]) await page.press(name);
  assert.match(page.texts(".problem").join(), /Un mot attend d’être envoyé/);
  verdict.release();
  await page.wait();
  await page.press("Terminer");
  assert.deepEqual(page.texts(".outcome h2, .page-note"), ["Bredouille !"]);
});

test("a round that another device ends gives way to its results, and says so", async (context) => {
  const page = await training(context, {});
  await page.tell("round.closed", { round_id: "r1", crowd: false });
  assert.deepEqual(page.texts(".outcome h2"), ["Bredouille !"]);
  assert.match(page.texts(".page-note").join(), /s’est terminée sans toi/);
});

test("a round that ended while the player was away is announced", async (context) => {
  rememberBegun(ANA, round(TRAINING));
  const page = await training(context, null);
  const link = page.getByRole("link", { name: "Voir ses résultats" });
  assert.equal(link.getAttribute("href"), "/manche/r1");
});

test("the clue and the hints follow the chosen riddle", async (context) => {
  const page = await training(
    context,
    { revision: true, asked_words: ["PORTE", "LUNE"] },
    {
      "hint.ask": ({ key }) => ({
        hint: { cell: key === "LUNE" ? 8 : 0, length: null, key: null, display: null, path: null },
      }),
    },
  );
  await page.press("Indice");
  assert.match(page.texts(".hint, .clue").join(), /^Un mot part de ce P.*5 lettres/);
  await page.press("L, 4 lettres");
  assert.deepEqual(page.texts(".hint, .clue"), ["", "4 lettres."]);
  await page.press("Indice");
  assert.match(page.texts(".hint").join(), /^Un mot part de ce L/);
});

test("a whole grid is read however it is laid out, with Qu as one die where it must be", () => {
  const read = (text: string) => Object.values(typedLetters(text));
  assert.deepEqual(read("p;l;a;s\r\no i n r\tutéc/EDMI"), ["PLASOINRUTECEDMI", true]);
  assert.deepEqual(read("P L A S O I N R Qu T E C E D M I"), ["PLASOINRQTECEDMI", true]);
  assert.deepEqual(read("PLAS OINR QUEC EDMI"), ["PLASOINRQUECEDMI", true]);
  assert.deepEqual(read("qué"), ["QUE", false]);
});
