import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "../../../../testing/page";
import { crowd } from "../../../../testing/rooms";
import { ANA, BOB, NOW } from "../../../../testing/samples";
import { MatchPage } from "./match-page";

const MATCH = { name: null, matches: 2, finished: true, silent: [], awards: [], teams: [] };
const ROUND = {
  round_id: "r1",
  grid: "PORT/EIAE/LUNE/SMOT",
  starts_at: NOW,
  asked: [],
  missed: [],
  best_missed: [],
  cancelled: {},
};

test("the latest match that has a round follows a disqualification and a rename", async (context) => {
  let players = [BOB, ANA];
  const secondRounds: string[] = [];
  const row = { rank: 1, previous_rank: null, total: 1, scores: [1], team: null };
  const page = openPage(context, {
    "GET /rooms/{code}/standings": ({ params }) =>
      params.match === "1"
        ? {
            ...MATCH,
            match: 1,
            round_ids: ["r1"],
            standings: players.map((who) => ({ ...who, ...row })),
          }
        : { ...MATCH, match: 2, round_ids: secondRounds, standings: [] },
    "GET /rooms/{code}/words": {
      left_over: ["bibliothèque"],
      rounds: [{ ...ROUND, found: { ana: ["mot"], bob: ["lune"] } }],
    },
  });
  await page.show(<MatchPage code="ABCDEF" />);
  await page.wait();
  assert.deepEqual(page.texts("[aria-current], tbody bdi"), ["Match 1", "Bob", "Ana"]);
  assert.deepEqual(page.texts("p.panel"), [
    "Mots de ta liste jamais cachés, faute de place : bibliothèque.",
  ]);
  players = [{ ...ANA, nickname: "Anaïs" }];
  await page.correct();
  assert.deepEqual(page.texts("tbody bdi, .players-words p"), ["Anaïs", "Manche 1 : mot"]);
  secondRounds.push("r2");
  await page.wait(21_000);
  assert.deepEqual(page.texts("[aria-current]"), ["Match 1"]);
});

test("a crowd's match shows its leaders and the reader, and prints everyone", async (context) => {
  const standings = [...crowd(70), ANA].map((who, index) => ({
    ...who,
    ...{ rank: index + 1, previous_rank: null, total: 1, scores: [1], team: null },
  }));
  const page = openPage(context, {
    "GET /rooms/{code}/standings": {
      ...MATCH,
      match: 9,
      matches: 30,
      round_ids: ["r1"],
      standings,
    },
    "GET /rooms/{code}/words": { left_over: [], rounds: [{ ...ROUND, found: {} }] },
  });
  await page.show(<MatchPage code="ABCDEF" />);
  await page.wait();
  const listed = () => ["tbody tr", ".players-words h3"].map((each) => page.texts(each).length);
  assert.deepEqual([listed(), page.texts(".own-scores bdi")], [[21, 21], ["Ana"]]);
  assert.deepEqual(page.texts(".periods a"), ["Match 7", "Match 8", "Match 9", "Match 10"]);
  window.dispatchEvent(new Event("beforeprint"));
  assert.deepEqual(listed(), [71, 71]);
});

test("a club's match says what went wrong, and leads to the season", async (context) => {
  const mishaps = { club: true, late: true, cut_short: true };
  const page = openPage(context, {
    "GET /rooms/{code}/standings": { ...MATCH, ...mishaps, match: 1, round_ids: [], standings: [] },
    "GET /rooms/{code}/words": { left_over: [], rounds: [] },
  });
  await page.show(<MatchPage code="ABCDEF" />);
  await page.wait();
  assert.deepEqual(page.texts("header p"), ["Match 1 · Commencé en retard · Match écourté"]);
  assert.equal(page.getByText("La saison").getAttribute("href"), "/salon/ABCDEF/saison");
});
