// Computes the journey's stars and how far the player has got.
import type { Level } from "../server/protocol";

export const ALL_STARS = 3;

export function starsFor(score: number, targets: readonly number[]): number {
  return targets.filter((target) => score >= target).length;
}

/** The points still needed for one more star, or null with all of them won. */
export function toNextStar(score: number, targets: readonly number[]): number | null {
  const next = targets.find((target) => score < target);
  return next === undefined ? null : next - score;
}

export function lastUnlockedLevel(levels: readonly Level[]): number {
  return levels.findLast(({ unlocked }) => unlocked)?.level ?? 1;
}

export function starsWon(levels: readonly Level[]): number {
  return levels.reduce((sum, { stars }) => sum + stars, 0);
}
