import assert from "node:assert/strict";
import { test } from "node:test";

import { labelOfRound, matchStatus, startLabel } from "./wording";

const plain = (text: string) => text.replaceAll(" ", " ");

test("each match numbers its rounds from 1", () => {
  const room = { match_length: 4, match_rounds: 2, round_ids: ["warm-up", "a", "b"] };
  const labels = ["warm-up", "a", "b", "not listed yet"].map((id) => plain(labelOfRound(id, room)));
  assert.deepEqual(labels, [
    "Match précédent",
    "Manche 1 sur 4",
    "Manche 2 sur 4",
    "Manche 3 sur 4",
  ]);
});

test("a match says where it stands, unless it has no end", () => {
  const status = (match_length: number | null, match_rounds: number) =>
    plain(matchStatus({ match_length, match_rounds }));
  assert.deepEqual(
    [status(4, 0), status(4, 3), status(4, 4), status(null, 4)],
    ["Match en 4 manches", "Manche 3 sur 4 jouée", "Match terminé", ""],
  );
});

test("the start button names the round to come", () => {
  const label = (match_length: number | null, match_rounds: number) =>
    plain(startLabel({ match_length, match_rounds }));
  assert.deepEqual(
    [label(null, 0), label(null, 1), label(4, 0)],
    ["Lancer la partie", "Lancer la manche 2", "Lancer la manche 1 sur 4"],
  );
});
