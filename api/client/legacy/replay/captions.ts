// The French texts that describe a replay's steps, its start and its end.
import type { Tone } from "../board/board";
import { count } from "../french/numbers";
import { toneOf } from "../play/verdict-line";
import { nameAsText } from "../players/avatar-and-name";
import type { Step } from "../server/protocol";
import type { SettledRound } from "../server/rounds";
import { isExclusion } from "./frames";
import type { ReplayData } from "./replay-data";

const OUTCOMES: Record<Exclude<Step["verdict"], "accepted">, string> = {
  duplicate: "déjà trouvé",
  not_a_word: "pas dans le dictionnaire",
  not_in_grid: "pas dans la grille",
  too_short: "trop court",
  not_letters: "pas que des lettres",
  late: "trop tard",
  cancelled: "trouvé par plusieurs",
  disqualified: "tous ses points sont retirés",
  removed: "l’hôte l’a fait sortir du salon",
};

export function toneOfStep({ verdict }: Step): Tone {
  return verdict === "cancelled" || isExclusion(verdict) ? "refused" : toneOf(verdict);
}

/** The word, or a placeholder when only its sender may read it. */
export function wordOf({ display, verdict }: Step): string {
  if (display) return display;
  if (isExclusion(verdict)) return "Hors classement";
  return verdict === "duplicate" ? "Doublon" : "Essai refusé";
}

export function outcomeOf({ verdict }: Step): string | null {
  return verdict === "accepted" ? null : OUTCOMES[verdict];
}

export function gainOf({ points }: Step): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

export function openingCaption({ complete, overview }: ReplayData): string {
  const steps = count(overview.steps, "coup");
  return complete ? `${steps} à revoir` : `${steps} : voici ceux des premiers`;
}

/**
 * The last caption: a title, a line under it, and the winner whose name opens the title, if any.
 */
export function closingCaption({ results, contestants }: SettledRound): [string, string, string?] {
  const [best, second] = results;
  if (!best?.score) return ["Manche terminée", "Aucun point cette fois"];
  const score = count(best.score, "point");
  if (contestants === 1) return [score, count(best.words.length, "mot")];
  if (second?.rank === 1) return ["Égalité en tête !", `${score} pour les premiers`];
  return [
    "gagne !",
    `${score}, soit ${best.score - (second?.score ?? 0)} d’avance`,
    nameAsText(best),
  ];
}
