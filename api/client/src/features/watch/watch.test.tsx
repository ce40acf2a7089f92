import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { NO_ANSWER, openPage } from "../../../testing/page";
import { ANA, BOB, NOW, tournament } from "../../../testing/samples";
import type { Highlight, LiveArena } from "../../server/protocol";
import { Watch } from "./watch";

const GRID = "LUNE/FRAC/ETNO/ESCE";
const top = [
  { ...BOB, rank: 1, score: 3 },
  { ...ANA, rank: 2, score: 1 },
];
const RUNNING = {
  ends_at: NOW + 60_000,
  round: {
    grid: GRID,
    starts_at: NOW - 30_000,
    leaderboard: { round_id: "r1", version: 3, players: 2, top, scores: [], teams: [] },
    hares: [],
  },
};
const found = (kind: Highlight["kind"], display: string, path: number[]): Highlight => ({
  kind,
  step: {
    ...BOB,
    index: 0,
    at: 0,
    verdict: "accepted",
    key: "",
    display,
    points: 1,
    score: 1,
    path,
  },
});
const highlights = [found("longest", "lune", [0, 1, 2, 3]), found("unique", "rat", [5, 6, 9])];
const recap = { round_id: "r1", grid: GRID, players: 2, top, highlights, overall: null };

async function watch(context: TestContext, first: Partial<LiveArena>, bare = false) {
  const page = openPage(context);
  /** `age` is how long a cache has held the answer. */
  async function serve(fields: Partial<LiveArena>, age = 0) {
    const quiet = { ends_at: null, next_round_at: null, round: null, counting: false, recap: null };
    const site = { build: "", notice: null };
    page.answers["GET /arena/live"] = () => ({
      ...quiet,
      site,
      server_time: Date.now() - age,
      ...fields,
    });
    await page.wait(1000);
  }
  await serve(first);
  await page.show(<Watch bare={bare} />);
  return { ...page, serve, traced: () => page.texts("[data-step]").join("") };
}

test("one read a second runs the timer, which an old answer does not set back", async (context) => {
  const page = await watch(context, RUNNING);
  await page.serve(RUNNING, 2000);
  await page.wait(8000);
  assert.deepEqual(page.texts("[role=timer]"), ["0:50"]);
  assert.deepEqual(page.fetched(), Array(9).fill("GET /arena/live"));
});

test("the page reads less often when the server asks it to", async (context) => {
  const page = await watch(context, { ...RUNNING, next_read_in: 4000 });
  await page.wait(9000);
  assert.deepEqual(page.texts("[role=timer]"), ["0:50"]);
  assert.equal(page.fetched().length, 3);
});

test("a round stays through its count, then its best words are traced in turn", async (context) => {
  const page = await watch(context, RUNNING);
  await page.serve({ counting: true });
  assert.deepEqual(page.texts("h2"), ["On compte les points…"]);
  assert.equal(page.getAllByRole("cell").length, 16);
  await page.serve({ recap, next_round_at: Date.now() + 21_000 });
  assert.deepEqual([page.texts("[role=timer]"), page.traced()], [["0:20"], "LUNE"]);
  await page.wait(5000);
  assert.equal(page.traced(), "RAT");
  await page.press("lune");
  await page.wait(5000);
  assert.equal(page.traced(), "LUNE");
});

test("it says when the arena rests or is paused, and when it is out of reach", async (context) => {
  const page = await watch(context, {});
  assert.deepEqual(page.texts("h2"), ["L’arène se repose"]);
  await page.serve({ paused: true, recap });
  assert.equal(page.texts("h2")[0], "L’arène est en pause");
  page.answers["GET /arena/live"] = NO_ANSWER;
  await page.wait(1000);
  assert.deepEqual(page.texts("[role=alert]"), ["Connexion perdue. On réessaie…"]);
  await page.serve(RUNNING);
  await page.wait(6000);
  assert.deepEqual(page.texts("[role=alert], h2"), ["", "En direct · 2 joueurs"]);
});

test("a hall's screen has no link, and says where to play", async (context) => {
  const page = await watch(context, { recap }, true);
  assert.deepEqual(page.texts("a, .watch-address"), [`Viens jouer sur ${location.host}`]);
});

test("a tournament's break shows its standings, and its last the ceremony", async (context) => {
  const standings = [{ ...ANA, rank: 1, previous_rank: 3, total: 40, scores: [], team: null }];
  const fields = { name: "Coupe", rounds: 5, round_ids: ["r0", "r1"], counted: 2, players: 1 };
  const overall = tournament({ ...fields, standings });
  const page = await watch(context, { recap: { ...recap, overall } }, true);
  assert.deepEqual(page.texts("a, .tournament-line, .leaderboard h2, .climb > .spoken"), [
    "Coupe · Manche 2 sur 5",
    "Au général · après 2 manches",
    "gagne 2 places",
  ]);
  await page.serve({ recap: { ...recap, overall: { ...overall, finished: true } } });
  assert.deepEqual(page.texts(".ceremony > h2"), ["Beau tournoi, Ana !"]);
});
