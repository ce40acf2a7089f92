// The French for a rating, which players know as their « cote ».
import { count } from "../../game/french/numbers";
import type { Hare, Result } from "../../server/protocol";

/** A hare as a fixed point on the scale of ratings. */
export type Landmark = Pick<Hare, "name" | "rating">;

const PROVISIONAL_ROUNDS = 5;
/**
 * A rating this near a hare's is that hare's level. Any wider, and a newcomer who was far behind
 * Fanfan would be told that they are at its level.
 */
const SAME_LEVEL = 50;

export function ratingText(value: number, provisional = false): string {
  return value.toLocaleString("fr") + (provisional ? " ?" : "");
}

/** `hares` come weakest first. */
export function levelAmong(hares: readonly Landmark[], value: number): string {
  const same = hares.find(({ rating }) => Math.abs(rating - value) <= SAME_LEVEL);
  const below = hares.findLast(({ rating }) => rating < value);
  const above = hares.find(({ rating }) => rating > value);
  if (same) return `Au niveau de ${same.name}`;
  if (below && above) return `Entre ${below.name} et ${above.name}`;
  return above ? `Sur les traces de ${above.name}` : "Devant tous les lièvres";
}

export function untilConfirmed(rounds: number): string {
  return `Confirmée dans ${count(PROVISIONAL_ROUNDS - rounds, "manche")}`;
}

export function whyUnrated(
  { bot, played }: Pick<Result, "bot" | "played">,
  interrupted = false,
): string {
  if (bot) return "Un robot n’a pas de cote.";
  if (interrupted) return "Ta cote ne bouge pas : le site a eu une panne pendant cette manche.";
  return played
    ? "Ta cote ne bouge pas : tu as rejoint la manche après ses 10 premières secondes."
    : "Ta cote ne bouge pas : tu n’as envoyé aucun mot.";
}
