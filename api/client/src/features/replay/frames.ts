import { sortedBy } from "../../game/sorted";
import { rank } from "../../game/standings";
import type { Player, Standing, Step } from "../../server/protocol";

/** What the grid shows at one time: a word played, or a word cancelled for all its finders at once. */
export interface Frame {
  /** Milliseconds since the start. No two frames share it, so each can be stepped and linked to. */
  readonly time: number;
  readonly steps: readonly [Step, ...Step[]];
}

const PAUSE_MS = 1000;
const DEDUCTION_MS = 1200;
const MAX_SETTLEMENT_MS = 25_000;

/** Whether the count takes a player out, with all their points. */
export function isExclusion(verdict: Step["verdict"]): verdict is "disqualified" | "removed" {
  return verdict === "disqualified" || verdict === "removed";
}

export function isDeduction({ verdict }: Step): boolean {
  return verdict === "cancelled" || isExclusion(verdict);
}

/** Turns a round's steps into frames. The settlement's deductions are played one by one, at the end. */
export class FrameSequence {
  readonly frames: readonly Frame[];
  /** How long the round lasted, in milliseconds. */
  readonly duration: number;
  /** How long the replay lasts, with the settlement and a short pause after the last frame. */
  readonly length: number;

  constructor(steps: readonly Step[], startsAt: number, duration: number) {
    const frames: Frame[] = [];
    const last = () => frames.at(-1)?.time ?? 0;
    for (const step of steps.filter((step) => !isDeduction(step))) {
      const time = Math.max(Math.min(step.at - startsAt, duration), last() + 1);
      frames.push({ time, steps: [step] });
    }
    const deductions = byWord(steps.filter(isDeduction));
    const pace = Math.ceil(Math.min(DEDUCTION_MS, MAX_SETTLEMENT_MS / deductions.length));
    const settlementStart = Math.max(duration, last()) + PAUSE_MS;
    frames.push(
      ...deductions.map((steps, index) => ({ time: settlementStart + index * pace, steps })),
    );

    this.frames = frames;
    this.duration = duration;
    this.length = Math.max(duration, last() + PAUSE_MS);
  }
}

/** How many of these frames have been played by `time`. They must be sorted by time. */
export function countPlayed(frames: readonly { readonly time: number }[], time: number): number {
  let [low, high] = [0, frames.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((frames[middle]?.time ?? Infinity) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The frames that concern one player, each with that player's step first. */
export function framesOf(frames: readonly Frame[], playerId: string): Frame[] {
  return frames.flatMap(({ time, steps }) => {
    const own = steps.find((step) => step.player_id === playerId);
    return own ? [{ time, steps: [own, ...steps.filter((step) => step !== own)] as const }] : [];
  });
}

function byWord(deductions: readonly Step[]): [Step, ...Step[]][] {
  const words: [Step, ...Step[]][] = [];
  for (const step of deductions) {
    const word = words.at(-1);
    if (step.key !== null && step.key === word?.[0].key) word.push(step);
    else words.push([step]);
  }
  return words;
}

/** The standings after these frames. As on the server, a tie lists first who got the score first. */
export function countStandings(players: readonly Player[], frames: readonly Frame[]): Standing[] {
  const sheets = new Map(
    players.map((player) => [player.player_id, { player, score: 0, words: [] as Step[] }]),
  );
  for (const step of frames.flatMap((frame) => frame.steps)) {
    const sheet = sheets.get(step.player_id);
    if (!sheet) continue;
    sheet.score += step.points;
    if (step.verdict === "accepted") sheet.words.push(step);
    if (step.verdict === "cancelled") sheet.words = sheet.words.filter((w) => w.key !== step.key);
    if (isExclusion(step.verdict)) sheets.delete(step.player_id);
  }
  const inOrder = sortedBy(sheets.values(), ({ words }) => words.at(-1)?.index ?? 0);
  const scored = inOrder.map(({ player, score }) => ({ ...player, score }));
  return rank(scored, ({ score }) => score);
}
