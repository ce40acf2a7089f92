import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, openPage, refusal } from "../../../../testing/page";
import { ANA, BOB, NOW, player, report, result } from "../../../../testing/samples";
import { Grid } from "../../../game/grid";
import type { Player, GapReason, Side } from "../../../server/protocol";
import { FrameSequence } from "../frames";
import { playback, Playhead } from "../playhead";
import { ReplayPage } from "../replay-page";
import { Timeline } from "../timeline";
import { reasonSentence } from "./wording";

const [ROUND, FACE] = ["GET /rounds/{round_id}", "GET /rounds/{round_id}/face-to-face"] as const;

/** Both sides found « lune ». Negative points are the classic rule's. */
function side(who: Player, ...words: [second: number, word: string, points: number][]): Side {
  const steps = words.map(([second, display, points], index) => ({
    ...{ ...who, index, display, key: display, points, score: 0, path: [0, 1, 2] },
    at: NOW + 1000 * second,
    verdict: points < 0 ? ("cancelled" as const) : ("accepted" as const),
  }));
  return {
    ...who,
    steps,
    hare: false,
    round_id: "r1",
    score: steps.reduce((sum, { points }) => sum + points, 0),
    unmatched: steps.filter((s) => s.points > 0 && s.key !== "lune").map(({ index }) => index),
  };
}

const reason = (cause: GapReason["cause"], fields: Partial<GapReason> = {}): GapReason => ({
  ...{ cause, leader: 1, words: 2, stem: "PORT", cell: 3, examples: ["portière"] },
  points: [13, 0],
  moments: [[30_000, 55_900]],
  ...fields,
});

const ANAS = side(ANA, [1, "lune", 1], [2, "mot", 1]);
const BOBS = side(BOB, [5, "lune", 1], [30, "porte", 2], [32, "portière", 11]);

async function watch(context: TestContext, query: string, answers: Answers = {}) {
  const hares = [{ name: "Zéphyr", rating: 1650, score: 1, curve: [] }];
  const page = openPage(
    context,
    {
      [ROUND]: report([result(BOB, 1, []), result(ANA, 2, [])], { hares }),
      [FACE]: { sides: [ANAS, BOBS], reasons: [reason("corner")], can_race: true },
      ...answers,
    },
    { url: `/manche/r1/revoir?${query}` },
  );
  await page.show(<ReplayPage roundId="r1" />);
  const read = (selector: string) =>
    page.texts(selector).map((text) => text.replace(/\p{Cf}/gu, ""));
  return { ...page, read };
}

test("two boards run on one clock, with the gap and the words that only one found", async (context) => {
  const page = await watch(context, "joueur=ana&contre=bob&t=30");
  assert.deepEqual(page.read(".runner-score b, .frame-word"), ["2", "mot+1", "3", "porte+2"]);
  assert.deepEqual(page.read(".gap-now"), ["Bob mène de 1 point"]);
  assert.deepEqual(page.read(".unmatched :is(h2, .chip)"), [
    "Rien que toi 1 point",
    "mot 1 point",
    "Rien que Bob 2 points",
    "porte 2 points",
  ]);
});

test("the reasons wait for the end, and stay while one plays its moment", async (context) => {
  const page = await watch(context, "contre=bob&t=0");
  assert.deepEqual(page.read(".reasons li"), []);
  await page.press("Aller au bilan");
  assert.deepEqual(page.read(".gap-now"), ["Bob l’emporte de 12 points"]);
  const race = page.getByRole("link", { name: "Rejouer cette grille" });
  assert.equal(race.getAttribute("href"), "/fantomes?de=r1&contre=bob");
  await page.press("jamais utilisé le T");
  assert.deepEqual(page.read(".clock, .suggested"), ["0:29 / 1:30", "T", "T"]);
  await page.press("Mettre en pause");
  await page.wait(500);
  assert.match(location.search, /^\?joueur=ana&contre=bob&t=29/);
  assert.equal(page.read(".reasons li").length, 1);
});

test("an excerpt leaps over what lies between its clips, and pauses on its last", () => {
  const timeline = new Timeline(new FrameSequence([], 0, 90_000), false);
  const playhead = new Playhead(timeline, playback(Infinity, false));
  playhead.playExcerpt([
    [1000, 2000],
    [50_000, 51_000],
  ]);
  const times = [1, 2, 3, 4].map(() => (playhead.advance(600), playhead.time.value));
  assert.deepEqual([times, playhead.playing.value], [[1600, 50_000, 50_600, 51_000], false]);
});

test("the count strikes a word for both, and one that a third player found", async (context) => {
  const sides = [
    side(ANA, [1, "lune", 1], [2, "mot", 1], [90, "lune", -1], [90, "mot", -1]),
    side(BOB, [5, "lune", 1], [90, "lune", -1]),
  ] as const;
  const answer = { sides: [...sides] as [Side, Side], reasons: [], can_race: false };
  const page = await watch(context, "contre=bob&t=91", { [FACE]: answer });
  assert.deepEqual(page.read(".frame-word s, .runner-score b"), ["1", "lune", "0", "lune"]);
  await page.press("Aller au bilan");
  assert.deepEqual(page.read(".gap-now, .unmatched s"), ["Égalité parfaite !", "mot"]);
  assert.equal(page.queryByText("Rejouer cette grille"), null);
});

test("a hare can take the rival's place, and a rival who is disqualified leaves", async (context) => {
  const page = await watch(context, "contre=bob&t=5");
  const hare = { ...side(player("Zéphyr"), [1, "porte", 2]), player_id: "Zéphyr", hare: true };
  page.answers[FACE] = { sides: [ANAS, hare], reasons: [], can_race: true };
  const menu = page.getByLabelText<HTMLSelectElement>("Adversaire");
  menu.value = "Zéphyr";
  menu.dispatchEvent(new Event("change"));
  await page.wait();
  assert.deepEqual(page.sent(FACE).at(-1), {
    params: { round_id: "r1", player: "ana", rival: "Zéphyr" },
    body: null,
  });
  assert.deepEqual(page.read(".second .runner-score"), ["Zéphyrlièvre2points"]);
  page.answers[FACE] = refusal("unknown_player");
  await page.correct();
  assert.deepEqual(page.read("h2"), ["Pas de face à face"]);
});

test("each reason has its sentence, whoever reads it", () => {
  const [you, bob] = [
    { name: "Ana", isYou: true },
    { name: "Bob", isYou: false },
  ];
  const said = (...of: Parameters<typeof reason>) =>
    reasonSentence(reason(...of), [you, bob], new Grid("PORT/EIAE/LUNE/SMOT")).replace(/\s/g, " ");
  assert.deepEqual(
    [
      said("chain", { points: [13, 2] }),
      said("chain"),
      said("long_words", { leader: 0 }),
      said("corner", { cell: 12 }),
      said("silence"),
      said("cancelled", { points: [0, -3] }),
      said("spurt", { leader: 0 }),
      said("word", { points: [11, 0] }),
    ],
    [
      "Bob a enchaîné 2 mots en « port… » : 13 points, contre 2 pour toi sur ces mots.",
      "Bob a enchaîné 2 mots en « port… » : 13 points que tu n’as pas.",
      "Tu as pris 13 points en mots de 6 lettres et plus, contre 0 pour Bob.",
      "Tu n’as jamais utilisé le S du coin en bas à gauche, dont Bob a tiré 2 mots et 13 points.",
      "Dès 0:30, tu n’as rien trouvé pendant 25 secondes, et Bob a pris 13 points.",
      "Tu as perdu 3 points en mots barrés, contre 0 pour Bob.",
      "De 0:30 à 0:55, tu as pris 13 points, contre 0 pour Bob.",
      "Bob a trouvé « portière », et pas toi : 11 points.",
    ],
  );
});
