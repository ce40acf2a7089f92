import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { fireEvent } from "@testing-library/preact";

import { type Answers, NO_ANSWER, openPage, refusal } from "../../../testing/page";
import { ANA, BOB, NOW, player, report, result, round } from "../../../testing/samples";
import { team } from "../../../testing/teams";
import type { Player, Result, Step } from "../../server/protocol";
import { ReplayPage } from "./replay-page";

const ROUND = "GET /rounds/{round_id}";
const [OVERVIEW, STEPS] = [`${ROUND}/overview`, `${ROUND}/replay`] as const;
const STANDINGS = `${ROUND}/standings`;

type Line = [second: number, who: Player, word: string | null, points: number, Step["verdict"]?];
const PLAYED: Line[] = [
  [1, ANA, "porte", 2],
  [3, BOB, null, 0, "not_in_grid"],
  [4, BOB, "portière", 11],
  [60, ANA, "lune", 1],
];
const [BOBS, ANAS] = [
  { ...result(BOB, 1, ["portière"]), score: 11 },
  { ...result(ANA, 2, ["porte", "lune"]), score: 3 },
];

/** What the server answers of a round. Its longest word is the one worth 11. */
function served(lines: Line[], results: Result[], { total = lines.length, seconds = 90 } = {}) {
  const steps = lines.map(([second, who, display, points, verdict = "accepted"], index) => {
    const [at, path] = [NOW + 1000 * second, display ? [0, 1, 2, 3, 7] : null];
    return { ...who, index, at, display, key: display, path, points, verdict, score: 0 };
  });
  const longest = steps.filter(({ points }) => points === 11);
  return {
    [ROUND]: report(results),
    [OVERVIEW]: {
      closed_at: NOW + 1000 * seconds,
      steps: total,
      featured: results.slice(0, 1).map((row) => ({ ...row, curve: [] })),
      highlights: longest.map((step) => ({ kind: "longest" as const, step })),
    },
    [STEPS]: ({ params: { player } }) => ({
      steps: steps.filter(({ player_id }) => !player || player === player_id),
    }),
  } satisfies Answers;
}

async function watch(context: TestContext, answers: Answers, query = "t=0") {
  const page = openPage(context, answers, { url: `/manche/r1/revoir?${query}` });
  await page.show(<ReplayPage roundId="r1" />);
  return {
    ...page,
    word: () => page.texts(".frame-word").join(),
    rows: () => page.texts(".standing bdi, .standing-score").join(" "),
    async type(...keys: string[]) {
      for (const key of keys) {
        fireEvent.keyDown(document.body, {
          key: key.replace("⇧", ""),
          shiftKey: key.includes("⇧"),
        });
        await page.wait();
      }
    },
    async follow(value: string) {
      const select = page.getByLabelText<HTMLSelectElement>("Suivre");
      select.value = value;
      select.dispatchEvent(new Event("change"));
      await page.wait();
    },
  };
}

test("the keyboard steps through words and highlights", async (context) => {
  const page = await watch(context, served(PLAYED, [BOBS, ANAS]));
  await page.type("ArrowRight");
  assert.deepEqual([page.word(), page.rows()], ["porte+2", "Ana 2 Bob 0"]);
  assert.equal(page.texts(".die[data-step]").join(""), "PORTE");
  await page.type("ArrowRight");
  assert.deepEqual(page.texts(".frame-caption p"), ["Essai refusé", "Bobpas dans la grille"]);
  await page.type("s");
  assert.deepEqual(page.texts(".frame-caption p"), ["portière+11", "BobMot le plus long"]);
  await page.type("⇧ArrowRight");
  assert.deepEqual(page.texts(".clock"), ["0:09 / 1:30"]);
  await page.type("End");
  assert.deepEqual([page.word(), page.rows()], ["Bob gagne !", "Bob 11 Ana 3"]);
  await page.type("Home", "-", "-");
  assert.equal(page.word(), "C’est parti !");
  assert.equal(page.getByLabelText<HTMLSelectElement>("Vitesse").value, "0.5");
  await page.type(" ");
  page.getByRole("button", { name: "Mettre en pause" });
});

test("a player who is followed has their own highlights, scale and chains", async (context) => {
  const answers = served([...PLAYED, [62, ANA, "lunes", 2]], [BOBS, ANAS]);
  const step = answers[STEPS]({ params: { player: "ana" }, body: null }).steps[0];
  assert.ok(step);
  const page = await watch(
    context,
    {
      ...answers,
      "GET /rounds/{round_id}/players/{player_id}": {
        highlights: [{ kind: "longest", step }],
        chains: [{ stem: "LUNE", steps: [3, 4] }],
      },
    },
    "t=99",
  );
  const shown = () => page.texts(".plot small, .highlight-text");
  assert.deepEqual(shown(), ["11 points", "« portière » · Bob"]);
  await page.follow("ana");
  assert.deepEqual(shown(), ["5 points", "« porte » · Ana"]);
  assert.deepEqual(page.texts(".recent-words li"), ["Série de 2 motslunelunes+3", "porte+2"]);
});

test("a player of a public replay is reported with its round", async (context) => {
  const page = await watch(context, { ...served(PLAYED, [BOBS, ANAS]), "POST /reports": {} });
  await page.press("Signaler");
  await page.fill(page.getByLabelText(/^Pourquoi/), "cheating");
  await page.press("Envoyer");
  const body = { player_id: "bob", reason: "cheating", round_id: "r1" };
  assert.deepEqual(page.sent("POST /reports"), [{ params: {}, body }]);
});

test("a word that is tapped pauses the replay, and tells its meaning", async (context) => {
  const page = await watch(context, served(PLAYED, [BOBS, ANAS]), "t=2");
  await page.type(" ");
  await page.press("porte");
  assert.deepEqual(page.texts("dialog h2"), ["porte"]);
  page.getByRole("button", { name: "Lire" });
});

test("whoever sent no word has no place, and nobody wins against them", async (context) => {
  const silent = { ...result(BOB, 2, []), played: false };
  const results = [{ ...result(ANA, 1, ["porte"]), score: 2 }, silent];
  const page = await watch(context, served(PLAYED.slice(0, 1), results), "t=99");
  assert.deepEqual([page.word(), page.rows()], ["2 points", "Ana 2"]);
});

test("a classic round ends with the striking out, and its address keeps the key", async (context) => {
  const shared: Line[] = [
    [5, BOB, "porte", 2],
    [90, ANA, "porte", -2, "cancelled"],
    [90, BOB, "porte", -2, "cancelled"],
  ];
  const page = await watch(context, served([...PLAYED, ...shared], [BOBS, ANAS]), "cle=k&t=90");
  assert.equal(page.rows(), "Bob 13 Ana 3");
  await page.press("Le décompte");
  assert.deepEqual([page.texts(".frame-word s"), page.rows()], [["porte"], "Bob 11 Ana 1"]);
  await page.wait(500);
  assert.equal(location.search, "?cle=k&t=91");
});

test("hours of training are told on their own clock, whatever the address holds", async (context) => {
  const answers = served([[7200, ANA, "porte", 2]], [ANAS], { seconds: 18_000 });
  answers[ROUND] = report([ANAS], { mode: "training", ends_at: null });
  const page = await watch(context, answers, "t=junk&joueur=nobody");
  await page.type("ArrowRight");
  assert.deepEqual(page.texts(".clock, .frame-word"), ["2:00:00 / 5:00:00", "porte+2"]);
  await page.type("⇧ArrowRight");
  assert.deepEqual(page.texts(".clock, .frame-caption"), ["5:00:00 / 5:00:00", "3 points2 mots"]);
});

test("a rename and a disqualification leave the playhead, the player followed and the focus", async (context) => {
  const page = await watch(context, served(PLAYED, [BOBS, ANAS]), "joueur=bob&t=5");
  const word = page.getAllByRole("button", { name: "portière" }).at(-1);
  word?.focus();
  const renamed = { ...BOB, nickname: "Robert" };
  const lines = PLAYED.map(([at, who, ...rest]): Line => [
    at,
    who === BOB ? renamed : who,
    ...rest,
  ]);
  Object.assign(page.answers, served(lines, [{ ...BOBS, ...renamed }, ANAS]));
  await page.correct();
  assert.deepEqual(page.texts(".clock, .followed bdi"), ["0:05 / 1:30", "Robert"]);
  assert.ok(document.activeElement === word);

  await page.type("End");
  const struckOut: Line = [90, renamed, null, -11, "disqualified"];
  Object.assign(page.answers, served([...lines, struckOut], [{ ...ANAS, rank: 1 }]));
  await page.correct();
  assert.deepEqual([page.word(), page.rows()], ["3 points", "Ana 3"]);
});

test("a crowd's grid shows before its record is read, and stays through a failure", async (context) => {
  const answers = served(PLAYED, [BOBS, ANAS, result(player("Eve"), 3, [])], { total: 90_000 });
  let release = (): unknown => null;
  const page = await watch(context, {
    ...answers,
    [OVERVIEW]: () => new Promise((resolve) => (release = () => resolve(answers[OVERVIEW]))),
    [STANDINGS]: { top: [BOBS], followed: [] },
  });
  const [die] = page.getAllByRole("cell");
  assert.equal(page.word(), "On rembobine…");
  release();
  await page.wait();
  assert.deepEqual(page.texts(".frame-caption p")[1], "90 000 coups : voici ceux des premiers");

  Object.assign(page.answers, { [STEPS]: NO_ANSWER, [STANDINGS]: NO_ANSWER });
  await page.follow("ana");
  await page.type("End");
  await page.wait(600);
  assert.match(page.getByRole("alert").textContent, /ne répond pas/);
  assert.deepEqual(page.texts(".stale .standing bdi"), ["Bob"]);
  page.answers[STEPS] = answers[STEPS];
  await page.wait(20_000);
  await page.type("ArrowLeft");
  assert.deepEqual(page.texts(".frame-word, [role=alert]"), ["lune+1", ""]);
  assert.ok(die?.isConnected);
});

for (const [title, answers] of Object.entries({
  "Manche introuvable": { [ROUND]: refusal("unknown_round") },
  "Cette manche est privée": { [ROUND]: report([]), [OVERVIEW]: refusal("secret") },
  "Rien à revoir": served([], []),
}))
  test(`a round with no replay says why: ${title}`, async (context) => {
    assert.deepEqual((await watch(context, answers)).texts("h2, .die"), [title]);
  });

test("an unfinished round is replayed as soon as it ends", async (context) => {
  const page = await watch(context, { [ROUND]: round() });
  assert.deepEqual(page.texts("h2"), ["Cette manche n’est pas finie"]);
  Object.assign(page.answers, served(PLAYED, [BOBS, ANAS]));
  await page.wait(3000);
  page.getByRole("slider");
});

test("a round in teams is replayed with its teams ahead of its players", async (context) => {
  const results = [BOBS, ANAS].map((each) => ({ ...each, team: 2 }));
  const teams = [team(2, 1, [BOB, 11], [ANA, 3]), team(1, 2)];
  const answers = { ...served(PLAYED, results), [ROUND]: report(results, { teams }) };
  const page = await watch(context, answers, "t=5");
  assert.deepEqual(page.texts(".team-line :is(b, .standing-score)").slice(0, 2), ["Vagues", "6,5"]);
  assert.equal(page.texts(".leaderboard .standing")[0], page.texts(".team-line.own")[0]);
  await page.type("End");
  assert.equal(page.word(), "Les Vagues gagnent !");
});

test("someone who sent no word is not counted among the players", async (context) => {
  const silent = { ...result(player("Eve"), 3, []), played: false };
  const page = await watch(context, served(PLAYED, [BOBS, ANAS, silent]));
  assert.deepEqual(page.texts("header h2 small"), ["2 joueurs"]);
});
