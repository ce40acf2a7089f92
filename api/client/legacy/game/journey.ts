// Computes the journey's stars and how far the player has got.
import type { Level } from "../server/protocol";

export const ALL_STARS = 3;

export function starsFor(score: number, targets: readonly number[]): number {
  return targets.filter((target) => score >= target).length;
}

/** The score that wins one more star than `score` does, or null if it wins them all. */
export function nextTarget(score: number, targets: readonly number[]): number | null {
  return targets.find((target) => score < target) ?? null;
}

export function lastUnlockedLevel(levels: readonly Level[]): number {
  return levels.findLast(({ unlocked }) => unlocked)?.level ?? 1;
}

export function starsWon(levels: readonly Level[]): number {
  return levels.reduce((sum, { stars }) => sum + stars, 0);
}
