import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage, refusal } from "../../../../testing/page";
import { calendar, CODE } from "../../../../testing/rooms";
import { ANA, BOB, NOW } from "../../../../testing/samples";
import type { ClubSeason } from "../../../server/protocol";
import { PublicSeason, RoomSeason } from "./season-page";

const MATCH = {
  rounds: 5,
  players: 2,
  winners: [BOB],
  winning_teams: [],
  late: false,
  cut_short: false,
};
const APRIL: ClubSeason = {
  name: "Les Lettrés",
  month: "2027-04",
  months: ["2027-05", "2027-04"],
  club_id: "c1",
  best: 8,
  calendar: calendar(),
  standings: [BOB, ANA].map((who, index) => ({ ...who, rank: index + 1, points: 9, matches: 2 })),
  matches: [
    {
      ...MATCH,
      match: 2,
      started_at: NOW + 2000,
      rounds: 3,
      cut_short: true,
      winning_teams: ["Vagues"],
    },
    { ...MATCH, match: 1, started_at: NOW, late: true },
  ],
  missed: [NOW + 1000],
};

test("a member sees their row, and what became of each match of the month", async (context) => {
  const page = openPage(context, { "GET /rooms/{code}/season": APRIL }, { url: "/?mois=2027-04" });
  await page.show(<RoomSeason code={CODE} />);
  assert.deepEqual(page.sent("GET /rooms/{code}/season"), [
    { params: { code: CODE, month: "2027-04" }, body: null },
  ]);
  assert.deepEqual(page.texts("header p, .own-scores bdi, .season-matches small"), [
    "Saison d’avril 2027 · 2 matchs · 2 joueurs",
    "Ana",
    "3 manches · 2 joueurs · Match écourté",
    "Match annulé : le site était en panne",
    "5 manches · 2 joueurs · Commencé en retard",
  ]);
  assert.deepEqual(page.texts(".season-matches p"), [
    "Équipe gagnante :Les Vagues",
    "Meilleur total :Bob",
    "Vainqueur :Bob",
  ]);
  assert.equal(page.texts(".season-matches a").length, 2);
});

test("the public page leads to no room, and closes when the club stops publishing", async (context) => {
  const page = openPage(context, { "GET /clubs/{club_id}/season": APRIL });
  await page.show(<PublicSeason club_id="c1" />);
  assert.deepEqual([page.texts("tbody bdi"), page.texts("a, .own-scores")], [["Bob", "Ana"], []]);
  page.answers["GET /clubs/{club_id}/season"] = refusal("not_found");
  await page.wait(61_000);
  assert.deepEqual(page.texts("h2"), ["Rien à voir ici"]);
});
