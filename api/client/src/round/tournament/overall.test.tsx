import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "../../../testing/page";
import { ANA, BOB, player, tournament } from "../../../testing/samples";
import type { MatchRow, Player } from "../../server/protocol";
import { Overall } from "./overall";
import { mishaps } from "./wording";

const row = (who: Player, rank: number, total: number, previous_rank = rank): MatchRow => ({
  ...who,
  rank,
  total,
  previous_rank,
  scores: [total],
  team: null,
});

test("someone alone races the hares, which take no rank", async (context) => {
  const [page, me] = [openPage(context, {}), row(ANA, 1, 20)];
  const hares = [
    { name: "Pompon", score: 12 },
    { name: "Fanfan", score: 30 },
  ];
  await page.show(<Overall of={tournament({ standings: [me], me, hares, players: 1 })} />);
  assert.deepEqual(page.texts("li bdi"), ["Fanfan", "Ana", "Pompon"]);
  assert.deepEqual(page.texts(".standing-rank"), ["1"]);
});

test("in a crowd, one's own row and climb follow the first places", async (context) => {
  const page = openPage(context, {});
  const standings = Array.from({ length: 13 }, (_, n) => row(player(`J${n}`), n + 1, 90 - n));
  const of = tournament({ standings, me: row(ANA, 412, 9, 500), players: 3000 });
  await page.show(<Overall of={of} />);
  assert.deepEqual(page.texts(".standing-rank"), ["1", "2", "3", "4", "5", "412"]);
  assert.deepEqual(page.texts(".climb .spoken"), ["gagne 88 places"]);
});

test("the ceremony counts everyone who played", async (context) => {
  const page = openPage(context, {});
  const standings = [row(BOB, 1, 90), row(player("Eve"), 2, 80)];
  const end = { standings, me: row(ANA, 412, 9), finished: true, players: 900 };
  await page.show(<Overall of={tournament(end)} />);
  assert.deepEqual(page.texts(".ceremony > :is(h2, p)"), [
    "Bob gagne le tournoi !",
    "Tu finis 412e sur 900, avec 9 points.",
  ]);
});

test("a ceremony whose first place is empty does not say that nobody scored", async (context) => {
  const page = openPage(context, {});
  const end = { standings: [row(BOB, 2, 80)], finished: true, players: 2 };
  await page.show(<Overall of={tournament(end)} />);
  assert.deepEqual(page.texts(".ceremony > h2"), ["Le tournoi est terminé"]);
});

test("what went wrong is said", () => {
  const told = [{ called_off: "outage" }, { called_off: "pause", late: true, round_ids: ["a"] }];
  assert.deepEqual(
    (told as object[]).map((each) => mishaps(tournament(each)).replace(/\s/g, " ")),
    [
      "Annulé à cause d’une panne.",
      "Commencé en retard. Écourté par une pause de l’arène, après 1 manche sur 5.",
    ],
  );
});
