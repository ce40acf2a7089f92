import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "../../../../testing/page";
import { ANA, BOB, NOW, word } from "../../../../testing/samples";
import { HomeworkPage } from "./homework-page";

const HOMEWORK = {
  code: "C",
  name: null,
  asked_count: 1,
  ends_at: NOW,
  left_over: [],
  removed: [],
  words_open: true,
};
const ROW = {
  asked_found: 1,
  best: 1,
  ended_at: NOW,
  rank: 1,
  round_id: "r1",
  rounds: 1,
  score: 1,
  wins: 0,
  words: 1,
};

test("every pupil is listed with their words, through a hand-in and a rename", async (context) => {
  let pupils = [BOB];
  const grid = "PORT/EIAE/LUNE/SMOT";
  const page = openPage(context, {
    // One pupil a page.
    "GET /challenges/{code}": ({ params: { offset = "0" } }) => ({
      ...HOMEWORK,
      players: pupils.length,
      ranking: pupils.slice(+offset, +offset + 1).map((who) => ({ ...who, ...ROW })),
      next: +offset + 1 < pupils.length ? "/api/v1/challenges/C?offset=1" : null,
    }),
    "GET /challenges/{code}/words": () => ({
      asked: [],
      words: [{ ...word("mot"), finders: pupils.map(({ player_id }) => player_id) }],
    }),
    "GET /challenges/{code}/solution": {
      grid,
      words: [word("mot"), word("lune"), word("zut", { crude: true })],
    },
  });
  await page.show(<HomeworkPage code="C" />);
  pupils = [BOB, ANA];
  await page.wait(21_000);
  assert.deepEqual(page.texts("tbody bdi, .players-words p"), ["Ana", "Bob", "mot", "mot"]);
  assert.deepEqual(page.texts("summary"), ["La grille et ses 2 mots"]);
  pupils = [{ ...BOB, nickname: "Robert" }];
  await page.correct();
  assert.deepEqual(page.texts("tbody bdi"), ["Robert"]);
});
