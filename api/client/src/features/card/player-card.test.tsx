import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, openPage, refusal } from "../../../testing/page";
import { ANA, BOB, NOW } from "../../../testing/samples";
import { forgetToken, guest, savedToken } from "../../server/guest";
import type { Followed } from "../../server/protocol";
import { PlayerCard } from "./player-card";

const CARD = "GET /players/{player_id}";
const [FOLLOW, UNFOLLOW] = [
  "PUT /me/follows/{player_id}",
  "DELETE /me/follows/{player_id}",
] as const;

function cardOf(context: TestContext, answers: Answers = {}) {
  const players: Followed[] = [];
  return openPage(context, {
    [CARD]: ({ params }) => ({
      ...(params.player_id === "ana" ? ANA : BOB),
      rating_curve: [],
      trophies: { gold: 0, silver: 0, bronze: 0, latest: [] },
    }),
    "GET /players/{player_id}/rounds": { rounds: [] },
    "GET /players/{player_id}/records": { records: [] },
    "GET /me": ANA,
    "GET /me/follows": () => ({ players }),
    [FOLLOW]: () => (players.push({ ...BOB, rating: null, online: false }), {}),
    [UNFOLLOW]: () => (players.pop(), {}),
    ...answers,
  });
}

test("a card has records, a head-to-head, and a face à face for each round in common", async (context) => {
  const played = { ended_at: NOW, rank: 1, players: 3, score: 12, words: 2 };
  const rounds = [0, null, null, null, null, 7].map((caller_score, number) => ({
    ...played,
    round_id: `r${number}`,
    caller_score,
  }));
  const page = cardOf(context, {
    "GET /players/{player_id}/rounds": { rounds },
    "GET /players/{player_id}/versus": { wins: 0, ties: 0, losses: 2 },
    "GET /players/{player_id}/records": {
      records: [{ kind: "longest", value: 8, round_id: "r1", word: "élection" }],
    },
  });
  await page.show(<PlayerCard playerId="bob" />);
  assert.deepEqual(page.texts(".figures li"), [
    "8 lettres élection",
    "0 victoire",
    "0 égalité",
    "2 défaites",
  ]);
  const duels = () =>
    page.getAllByRole("link", { name: /Face à face/ }).map((link) => link.getAttribute("href"));
  assert.deepEqual(duels(), ["/manche/r0/revoir?joueur=ana&contre=bob"]);
  await page.press("Voir la suite");
  assert.equal(duels().length, 2);
});

test("a player is followed and dropped, and one too many is refused", async (context) => {
  const page = cardOf(context);
  await page.show(<PlayerCard playerId="bob" />);
  await page.press("Suivre");
  await page.press("Ne plus suivre");
  page.answers[FOLLOW] = refusal("too_many_follows", "Tu suis déjà 200 joueurs.");
  await page.press("Suivre");
  assert.deepEqual([page.sent(FOLLOW).length, page.sent(UNFOLLOW).length], [2, 1]);
  page.getByText("Tu suis déjà 200 joueurs.");
});

test("a stranger is signed up only when they follow someone", async (context) => {
  const page = cardOf(context, {
    "POST /session": refusal("bad_token"),
    "POST /players": { ...ANA, token: "token" },
  });
  guest.value = null;
  forgetToken({ token: savedToken() ?? "" });
  await page.show(<PlayerCard playerId="bob" />);
  assert.deepEqual(
    page.fetched().filter((name) => /\/me|versus|POST \/players/.test(name)),
    [],
  );
  await page.press("Suivre");
  page.getByRole("button", { name: "Ne plus suivre" });
});

test("a player is reported from their card, and nobody follows or reports themselves", async (context) => {
  const page = cardOf(context, { "POST /reports": { message: "Vu." } });
  await page.show(<PlayerCard playerId="bob" />);
  await page.press("Signaler");
  await page.fill(page.getByLabelText(/^Pourquoi/), "name");
  await page.press("Envoyer");
  const body = { player_id: "bob", reason: "name", round_id: null };
  assert.deepEqual(page.sent("POST /reports"), [{ params: {}, body }]);
  await page.show(<PlayerCard playerId="ana" />);
  assert.equal(page.queryByRole("button", { name: /Suivre|Signaler/ }), null);
});

test("the card of a player who is erased gives way to a notice", async (context) => {
  const page = cardOf(context);
  await page.show(<PlayerCard playerId="bob" />);
  assert.deepEqual(page.texts("h2"), ["Bob", "Cote"]);
  page.answers[CARD] = refusal("unknown_player");
  await page.correct();
  assert.deepEqual(page.texts("h2"), ["Joueur introuvable"]);
});
