import assert from "node:assert/strict";
import { test } from "node:test";

import { type Answers, openPage } from "../../../testing/page";
import { ANA, BOB, player } from "../../../testing/samples";
import { MarkFollowed } from "../../round/players/followed";
import type { Player } from "../../server/protocol";
import { FollowedRanking } from "./followed-ranking";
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

test("a player is reported from a ranking", async (context) => {
  const page = openPage(context, { ...ranking(BOB), "POST /reports": { message: "Vu." } });
  await page.show(<PointsRanking period="day" />);
  await page.press("Signaler");
  await page.fill(page.getByLabelText(/^Pourquoi/), "name");
  await page.press("Envoyer");
  const body = { player_id: "bob", reason: "name", round_id: null };
  assert.deepEqual(page.sent("POST /reports"), [{ params: {}, body }]);
});

test("an empty ranking offers its first place", async (context) => {
  const page = openPage(context, ranking());
  await page.show(<PointsRanking period="day" />);
  assert.deepEqual(page.texts("h2, a"), ["La première place est libre", "Jouer"]);
});

const followed = (who: Player, value: number | null, online = false) => ({
  ...who,
  online,
  rating: value === null ? null : { value, deviation: 50, provisional: value > 900, rounds: 4 },
});

test("a followed player is marked in a ranking, from a list that is read once", async (context) => {
  const follows = { "GET /me/follows": { players: [followed(BOB, null)] } };
  const page = openPage(context, { ...ranking(BOB, player("Zoé")), ...follows });
  await page.show(
    <MarkFollowed>
      <PointsRanking period="day" />
    </MarkFollowed>,
  );
  await page.press("Voir la suite");
  await page.correct();
  assert.deepEqual(page.texts(".ranked .name"), ["Bob(que tu suis)", "Zoé"]);
  assert.equal(page.sent("GET /me/follows").length, 1);
});

test("those followed are ranked with the reader, and the unrated come last", async (context) => {
  const players = [followed(BOB, null, true), followed(player("Zoé"), 950)];
  const page = openPage(context, {
    "POST /session": { ...ANA, token: "token" },
    "GET /me/follows": () => ({ players }),
    "GET /players/{player_id}": followed(ANA, 900),
  });
  await page.show(<FollowedRanking />);
  assert.deepEqual(page.texts(".standing"), [
    "1Zoé4 manches950 ?",
    "2Ana4 manches(toi)900",
    "BobPas de cotedans l’arène",
  ]);
  players.length = 0;
  await page.wait(11_000);
  assert.deepEqual(page.texts("h2"), ["Tu ne suis personne"]);
});
