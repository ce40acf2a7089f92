import assert from "node:assert/strict";
import { test } from "node:test";

import { type Answers, openPage, refusal } from "../../../testing/page";
import { ANA, BOB, player } from "../../../testing/samples";
import type { Player } from "../../server/protocol";
import { PlayerCard } from "./player-card";
import { PointsRanking } from "./rankings";

/** One player to a page. */
const ranking = (...players: Player[]): Answers => ({
  "GET /rankings/{period}": ({ params }) => {
    const rank = Number(params.after ?? 0) + 1;
    const record = { rank, score: 9 - rank, best: 1, rounds: 1, wins: 0, words: 1 };
    return {
      players: players.length,
      ranking: players.slice(rank - 1, rank).map((each) => ({ ...each, ...record })),
      me: null,
      next: rank < players.length ? `/api/v1/rankings/day?after=${rank}` : null,
    };
  },
});

test("a disqualification and a rename leave the later pages open, and the focus", async (context) => {
  const page = openPage(context, ranking(BOB, ANA, player("Zoé")));
  await page.show(<PointsRanking period="day" />);
  await page.press("Voir la suite");
  await page.press("Voir la suite");
  const link = page.getByRole("link", { name: /Zoé/ });
  link.focus();
  Object.assign(page.answers, ranking(ANA, { ...player("Zoé"), nickname: "Zélie" }));
  await page.correct();
  assert.deepEqual(page.texts(".podium bdi, h2, .ranked bdi"), [
    "Ana",
    "2 joueurs",
    "Ana",
    "Zélie",
  ]);
  assert.ok(document.activeElement === link);
  page.getByText("Tu n’y figures pas encore.");
});

test("a player is reported from a ranking, or from their card", async (context) => {
  const card = { "GET /players/{player_id}": { ...BOB, rating: null, rating_curve: [] } };
  const page = openPage(context, { ...ranking(BOB), ...card, "POST /reports": { message: "Vu." } });
  for (const shown of [<PointsRanking period="day" />, <PlayerCard playerId="bob" />]) {
    await page.show(shown);
    await page.press("Signaler");
    await page.fill(page.getByLabelText(/^Pourquoi/), "name");
    await page.press("Envoyer");
  }
  const sent = { params: {}, body: { player_id: "bob", reason: "name", round_id: null } };
  assert.deepEqual(page.sent("POST /reports"), [sent, sent]);
});

test("an empty ranking offers its first place", async (context) => {
  const page = openPage(context, ranking());
  await page.show(<PointsRanking period="day" />);
  assert.deepEqual(page.texts("h2, a"), ["La première place est libre", "Jouer"]);
});

test("the card of a player who is erased gives way to a notice", async (context) => {
  const CARD = "GET /players/{player_id}";
  const page = openPage(context, { [CARD]: { ...BOB, rating: null, rating_curve: [] } });
  await page.show(<PlayerCard playerId="bob" />);
  assert.deepEqual(page.texts("h2"), ["Bob", "Cote"]);
  page.answers[CARD] = refusal("unknown_player");
  await page.correct();
  assert.deepEqual(page.texts("h2"), ["Joueur introuvable"]);
});
