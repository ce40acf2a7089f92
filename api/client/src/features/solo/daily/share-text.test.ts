import assert from "node:assert/strict";
import { test } from "node:test";

import { type DailyResult, shareText } from "./share-text";

const RESULT = { day: "2026-03-01", score: 14, points: [1, 11, 2], rank: 2, players: 9, streak: 3 };
const lines = (result: DailyResult) => shareText(result, "/defi").replaceAll(" ", " ").split("\n");

test("a shared result has a square for each word, in the colour of its worth", () => {
  assert.deepEqual(lines(RESULT), [
    "Chasse aux mots · Défi du 1er mars",
    "14 points · 3 mots · 2e sur 9",
    "⬜🟪🟨",
    "🔥 3 jours de suite",
    "/defi",
  ]);
});

test("a lone player's first day shows no rank and no streak", () => {
  const first = { ...RESULT, score: 0, points: [], rank: 1, players: 1, streak: 1 };
  assert.deepEqual(lines(first).slice(1), ["0 point · 0 mot", "/defi"]);
});

test("a result with many words stays short enough to post", () => {
  const squares = lines({ ...RESULT, points: Array<number>(47).fill(1) }).slice(2, -2);
  assert.deepEqual(squares, [...Array<string>(4).fill("⬜".repeat(10)), "+7"]);
});
