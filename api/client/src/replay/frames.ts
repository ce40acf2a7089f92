import type { Step } from "../server/replays";

/** What the grid shows at one time: a word, or one struck out for all its holders at once. */
export interface Beat {
  /** Milliseconds since the start. No two beats share it, so each can be stepped and linked to. */
  readonly time: number;
  readonly steps: readonly [Step, ...Step[]];
}

const BREATH_MS = 1000;
const STRIKE_MS = 1200;
const LONGEST_COUNT_MS = 25_000;

export function isStrike({ verdict }: Step): boolean {
  return verdict === "cancelled" || verdict === "disqualified";
}

/** A round's steps laid out in time. The count took an instant: here it is played out, at the end. */
export class Reel {
  readonly beats: readonly Beat[];
  /** How long the players had. */
  readonly duration: number;
  /** With the count, and a breath after the last beat. */
  readonly length: number;

  constructor(steps: readonly Step[], startsAt: number, duration: number) {
    const beats: Beat[] = [];
    const last = () => beats.at(-1)?.time ?? 0;
    for (const step of steps.filter((step) => !isStrike(step))) {
      const time = Math.max(Math.min(step.at - startsAt, duration), last() + 1);
      beats.push({ time, steps: [step] });
    }
    const strikes = byWord(steps.filter(isStrike));
    const pace = Math.ceil(Math.min(STRIKE_MS, LONGEST_COUNT_MS / strikes.length));
    const count = Math.max(duration, last()) + BREATH_MS;
    beats.push(...strikes.map((steps, turn) => ({ time: count + turn * pace, steps })));

    this.beats = beats;
    this.duration = duration;
    this.length = Math.max(duration, last() + BREATH_MS);
  }
}

/** How many of these beats have been played by then. */
export function playedBy(beats: readonly { readonly time: number }[], time: number): number {
  let [low, high] = [0, beats.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((beats[middle]?.time ?? Infinity) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One player's beats, with their own step first. */
export function beatsOf(beats: readonly Beat[], playerId: string): Beat[] {
  return beats.flatMap(({ time, steps }) => {
    const own = steps.find((step) => step.player_id === playerId);
    return own ? [{ time, steps: [own, ...steps.filter((step) => step !== own)] as const }] : [];
  });
}

function byWord(strikes: readonly Step[]): [Step, ...Step[]][] {
  const words: [Step, ...Step[]][] = [];
  for (const step of strikes) {
    const word = words.at(-1);
    if (step.key !== null && step.key === word?.[0].key) word.push(step);
    else words.push([step]);
  }
  return words;
}
