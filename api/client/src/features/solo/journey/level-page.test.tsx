import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "../../../../testing/page";
import { ANA, report, result } from "../../../../testing/samples";
import { held, soloAnswers } from "../../../../testing/solo";
import { LevelPage, LevelResults } from "./level-page";
import { JourneyPage } from "./map";

const FIRST = { level: 1, targets: [4, 8, 13], best: null, stars: 0, unlocked: true };
const JOURNEY = { "GET /journey": { levels: [FIRST, { ...FIRST, level: 2, unlocked: false }] } };

test("a level that is locked or unknown leads to the last open one", async (context) => {
  const page = openPage(context, JOURNEY);
  await page.show(<LevelPage number={2} />);
  assert.ok(
    page.getByText(/^Gagne une étoile au niveau 1 pour ouvrir celui-ci, ou marque 13 points/),
  );
  await page.show(<LevelPage number={3} />);
  assert.deepEqual(page.texts("h2, a"), ["Niveau introuvable", "Aller au niveau 1"]);
});

test("a level ends by itself, and its results never show the stars of before", async (context) => {
  const answers = soloAnswers({ mode: "journey", level: 1 }, { open: true });
  const page = openPage(context, { ...answers, ...JOURNEY });
  await page.show(<LevelPage number={1} />);
  const journey = held({ levels: [{ ...FIRST, best: 5, stars: 1 }] });
  page.answers["GET /journey"] = journey.answer;
  await page.tell("round.closed", { round_id: "r1", crowd: false });
  assert.deepEqual(page.texts("h2"), ["On compte les points…"]);
  journey.release();
  await page.wait();
  assert.deepEqual(page.texts(".outcome h2, .page-note"), ["Tu gardes ton étoile"]);
});

test("the results and the map say how far a high score opens the road", async (context) => {
  const levels = [13, 13, 15, 17, 19].map((three, index) => ({
    ...FIRST,
    level: index + 1,
    targets: [4, 8, three],
    unlocked: three <= 18,
    ...(index === 0 && { best: 18, stars: 3 }),
  }));
  const page = openPage(context, {
    "GET /journey": { levels },
    "GET /me/open-rounds": { rounds: [] },
  });
  const me = { ...result(ANA, 1, ["lune"]), score: 18 };
  await page.show(
    <LevelResults round={report([me], { mode: "journey", level: 1, solution_open: false })} />,
  );
  page.getByText("il vaudrait trois étoiles jusqu’au niveau 4.");
  assert.equal(page.getByText("Sauter au niveau 4").getAttribute("href"), "/parcours/4");
  await page.show(<JourneyPage />);
  page.getByText("Tes 18 points du niveau 1 ouvrent la route jusqu’au niveau 4.");
});
