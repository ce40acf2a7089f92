import assert from "node:assert/strict";
import { test } from "node:test";

import type { Result } from "../server/protocol";
import { revealSteps, standingsAfter, wordsToReveal } from "./reveal";

/** A player's result. Words are worth their length, and those in brackets are cancelled. */
function result(nickname: string, ...found: string[]): Result {
  const words = found.map((word) => {
    const display = word.replace(/[[\]]/g, "");
    const cancelled = word !== display;
    const key = display.toUpperCase();
    return { key, display, spellings: [display], points: display.length, cancelled };
  });
  return {
    player_id: nickname,
    nickname,
    rank: 0,
    score: 0,
    words,
    played: true,
    bot: false,
    rating: null,
    team: null,
  };
}

const solution = (...keys: string[]) => keys.map((key) => ({ key, path: [0, 1, 2], crude: false }));

const RESULTS = [result("Zoé", "porte", "[mot]", "été"), result("Ana", "[mot]", "lune")];
const WORDS = wordsToReveal(RESULTS, solution("PORTE", "MOT", "ÉTÉ", "LUNE"));

test("each word is revealed once with its finders, short and shared ones first", () => {
  assert.deepEqual(
    WORDS.map(({ display, finders }) => [display, ...finders.map(({ nickname }) => nickname)]),
    [
      ["mot", "Zoé", "Ana"],
      ["été", "Zoé"],
      ["lune", "Ana"],
      ["porte", "Zoé"],
    ],
  );
});

test("scores move word by word, and a cancelled word moves none", () => {
  const after = (words: number) =>
    standingsAfter(RESULTS, WORDS.slice(0, words))
      .map(({ rank, nickname, score }) => `${rank}. ${nickname} ${score}`)
      .join(", ");
  assert.deepEqual([1, 2, 3, 4].map(after), [
    "1. Ana 0, 1. Zoé 0",
    "1. Zoé 3, 2. Ana 0",
    "1. Ana 4, 2. Zoé 3",
    "1. Zoé 8, 2. Ana 4",
  ]);
});

test("a word that the solution withholds scores, but shows neither letters nor path", () => {
  const results = [result("Ana", "vilain", "******", "******")];
  const words = wordsToReveal(results, []);
  assert.deepEqual(
    words.map(({ display, path }) => [display, path]),
    Array(3).fill(["******", []]),
  );
  assert.equal(standingsAfter(results, words)[0]?.score, 18);
});

test("a crude word is masked too, and its finders are shown together", () => {
  const results = [result("Ana", "vilain"), result("Zoé", "vilain")];
  const words = wordsToReveal(results, [{ key: "VILAIN", path: [0, 1, 2], crude: true }]);
  assert.deepEqual(
    words.map(({ display, path, finders }) => [display, path, finders.length]),
    [["******", [], 2]],
  );
});

test("any number of words is revealed in order, in 47 steps at most, the best one by one", () => {
  for (let length = 0; length <= 1000; length++) {
    const words = Array.from({ length }, (_, points) => ({ ...WORDS[0], points }));
    const steps = revealSteps(words as typeof WORDS);
    assert.deepEqual(steps.flat(), words);
    assert.ok(steps.length <= 47);
    assert.ok(steps.slice(-36).every((step) => step.length === 1));
  }
});
