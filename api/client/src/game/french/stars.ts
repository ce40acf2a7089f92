import { nextTarget, starsFor } from "../journey";
import { count } from "./numbers";

/** What `score` lacks for a star that neither it nor the player's `record` has won. */
export function nextStarSentence(
  score: number,
  record: number,
  targets: readonly number[],
): string {
  const best = Math.max(score, record);
  const target = nextTarget(best, targets);
  if (target === null) return "Les trois étoiles sont à toi !";
  const which = ["première", "deuxième", "troisième"][starsFor(best, targets)] ?? "";
  return `Encore ${count(target - score, "point")} pour la ${which} étoile`;
}
