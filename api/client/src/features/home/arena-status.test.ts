import assert from "node:assert/strict";
import { test } from "node:test";

import { whenIsTheRound, whoIsThere } from "./arena-status";

test("bots and hares are never counted as players", () => {
  const said = (online: number, bots: number) => whoIsThere({ online, bots }).replace(/\s/g, " ");
  assert.equal(said(0, 0), "Personne, à part les lièvres");
  assert.equal(said(0, 3), "3 robots dans l’arène");
  assert.equal(said(1, 3), "1 joueur et 3 robots dans l’arène");
});

test("the time of the round stays true as the reading ages", () => {
  const resting = { paused: false, ends_at: null, next_round_at: null };
  const [running, waiting] = [
    { ...resting, ends_at: 65_000 },
    { ...resting, next_round_at: 9000 },
  ];
  assert.equal(whenIsTheRound(resting, 0), "Ta manche part dès ton arrivée");
  assert.equal(whenIsTheRound({ ...resting, paused: true }, 0), "L’arène est en pause");
  assert.equal(whenIsTheRound(running, 0), "Manche en cours, encore 1:05");
  assert.equal(whenIsTheRound(running, 65_000), "La manche vient de finir");
  assert.equal(whenIsTheRound(waiting, 1), "Prochaine manche dans 0:09");
  assert.equal(whenIsTheRound(waiting, 9000), "La manche va commencer");
});
