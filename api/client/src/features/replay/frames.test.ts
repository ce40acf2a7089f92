import assert from "node:assert/strict";
import { test } from "node:test";

import type { Step } from "../../server/protocol";
import { countPlayed, countStandings, FrameSequence, framesOf } from "./frames";
import { Timeline } from "./timeline";

const START = 1_700_000_000_000;
const HOUR = 3_600_000;
const PLAYERS = ["ana", "bob", "eve"].map((id) => ({ player_id: id, nickname: id, bot: false }));

type Line = [
  time: number,
  who: string,
  verdict: Step["verdict"],
  key: string | null,
  points: number,
];

function sequenceOf(duration: number, ...lines: Line[]): FrameSequence {
  const steps = lines.map(([time, who, verdict, key, points], index) => {
    const word = { key, display: key, path: null, score: 0, bot: false };
    return { index, at: START + time, player_id: who, nickname: who, verdict, points, ...word };
  });
  return new FrameSequence(steps, START, duration);
}

const classic = sequenceOf(
  90_000,
  [1000, "bob", "accepted", "FRANC", 2],
  [2000, "ana", "accepted", "PORTE", 2],
  [2000, "ana", "accepted", "LUNE", 1],
  [3000, "bob", "accepted", "LUNE", 1],
  [4000, "eve", "accepted", "ELECTION", 11],
  [90_400, "eve", "disqualified", null, -11],
  [90_400, "ana", "cancelled", "LUNE", -1],
  [90_400, "bob", "cancelled", "LUNE", -1],
  [95_000, "bob", "late", null, 0],
);

function standingsAt(time: number): string[] {
  const rows = countStandings(PLAYERS, classic.frames.slice(0, countPlayed(classic.frames, time)));
  return rows.map(({ rank, nickname, score }) => `${rank} ${nickname} ${score}`);
}

test("two words of the same millisecond can be told apart", () => {
  const played = [1999, 2000, 2001].map((time) => countPlayed(classic.frames, time));
  assert.deepEqual(played, [1, 2, 3]);
});

test("the settlement comes after late words, and cancels a word for all its finders at once", () => {
  const ending = classic.frames.slice(5).map(({ steps }) => steps.map((step) => step.verdict));
  assert.deepEqual(ending, [["late"], ["disqualified"], ["cancelled", "cancelled"]]);
  assert.equal(framesOf(classic.frames, "bob").at(-1)?.steps[0].player_id, "bob");
});

test("a tie lists first who got there first, by the words that still stand", () => {
  assert.deepEqual(standingsAt(90_000), ["1 eve 11", "2 ana 3", "2 bob 3"]);
  assert.deepEqual(standingsAt(classic.length), ["1 bob 2", "1 ana 2"]);
});

test("a settlement that cancels a thousand words is over in half a minute", () => {
  const deductions = Array.from({ length: 1000 }, (_, n): Line => [
    9,
    "ana",
    "cancelled",
    `${n}`,
    -1,
  ]);
  assert.ok(sequenceOf(90_000, ...deductions).length < 120_000);
});

test("a timed round keeps its waits, and an untimed one shortens them", () => {
  const sequence = sequenceOf(
    24 * HOUR,
    [1000, "ana", "accepted", "LUNE", 1],
    [2 * HOUR, "ana", "accepted", "FRANC", 2],
    [2 * HOUR + 3000, "ana", "accepted", "PORTE", 2],
  );
  assert.equal(new Timeline(sequence, false).length, 24 * HOUR);
  const squeezed = new Timeline(sequence, true);
  const positions = sequence.frames.map(({ time }) => squeezed.positionOf(time));
  assert.deepEqual([...positions, squeezed.length], [1000, 5000, 8000, 12_000]);
  assert.deepEqual(
    [-1, 6000, Infinity].map((position) => squeezed.timeAt(position)),
    [0, 2 * HOUR + 1000, 24 * HOUR],
  );
  assert.equal(squeezed.pauses(60_000).length, 2);
});
