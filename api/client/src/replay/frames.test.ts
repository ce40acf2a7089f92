import assert from "node:assert/strict";
import { test } from "node:test";

import type { Step } from "../server/replays";
import { tally } from "./count-standings";
import { beatsOf, playedBy, Reel } from "./frames";
import { Timeline } from "./timeline";

const START = 1_700_000_000_000;
const HOUR = 3_600_000;
const PLAYERS = ["ana", "bob", "eve"].map((id) => ({ player_id: id, nickname: id }));

type Line = [
  time: number,
  who: string,
  verdict: Step["verdict"],
  key: string | null,
  points: number,
];

function reelOf(duration: number, ...lines: Line[]): Reel {
  const steps = lines.map(([time, who, verdict, key, points], index) => {
    const word = { key, display: key, path: null };
    return { index, at: START + time, player_id: who, nickname: who, verdict, points, ...word };
  });
  return new Reel(steps, START, duration);
}

const classic = reelOf(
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
  const rows = tally(PLAYERS, classic.beats.slice(0, playedBy(classic.beats, time)));
  return rows.map(({ rank, nickname, score }) => `${rank} ${nickname} ${score}`);
}

test("two words of the same millisecond can be told apart", () => {
  const played = [1999, 2000, 2001].map((time) => playedBy(classic.beats, time));
  assert.deepEqual(played, [1, 2, 3]);
});

test("the count comes last, after late words, and strikes a word for all its holders at once", () => {
  const ending = classic.beats.slice(5).map(({ steps }) => steps.map((step) => step.verdict));
  assert.deepEqual(ending, [["late"], ["disqualified"], ["cancelled", "cancelled"]]);
  assert.equal(beatsOf(classic.beats, "bob").at(-1)?.steps[0].player_id, "bob");
});

test("a tie lists first who got there first, by the words that still stand", () => {
  assert.deepEqual(standingsAt(90_000), ["1 eve 11", "2 ana 3", "2 bob 3"]);
  assert.deepEqual(standingsAt(classic.length), ["1 bob 2", "1 ana 2"]);
});

test("a count of a thousand words is over in half a minute", () => {
  const strikes = Array.from({ length: 1000 }, (_, n): Line => [9, "ana", "cancelled", `${n}`, -1]);
  assert.ok(reelOf(90_000, ...strikes).length < 120_000);
});

test("a timed round keeps its silences, and an untimed one squeezes them", () => {
  const reel = reelOf(
    24 * HOUR,
    [1000, "ana", "accepted", "LUNE", 1],
    [2 * HOUR, "ana", "accepted", "FRANC", 2],
    [2 * HOUR + 3000, "ana", "accepted", "PORTE", 2],
  );
  assert.equal(new Timeline(reel, false).length, 24 * HOUR);
  const squeezed = new Timeline(reel, true);
  const positions = reel.beats.map(({ time }) => squeezed.positionOf(time));
  assert.deepEqual([...positions, squeezed.length], [1000, 5000, 8000, 12_000]);
  assert.deepEqual(
    [-1, 6000, Infinity].map((position) => squeezed.timeAt(position)),
    [0, 2 * HOUR + 1000, 24 * HOUR],
  );
  assert.equal(squeezed.pauses(60_000).length, 2);
});
