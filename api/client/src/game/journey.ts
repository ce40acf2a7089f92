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

/** The furthest level whose three stars a score on `level` would earn, if that is past the next one. */
export function skipsTo(levels: readonly Level[], level: number, score: number): number | null {
  const beyond = levels.slice(level + 1);
  return beyond.findLast(({ targets }) => nextTarget(score, targets) === null)?.level ?? null;
}

export function starsWon(levels: readonly Level[]): number {
  return levels.reduce((sum, { stars }) => sum + stars, 0);
}
