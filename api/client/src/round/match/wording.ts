// The French sentences about any match: a room's, or a tournament.
import { count, ordinal } from "../../game/french/numbers";
import type { Award, MatchRow } from "../../server/protocol";

/** « Manche 2 sur 4 », or « Manche 2 » in a match with no end. */
export function roundLabel(number: number, length: number | null): string {
  return length === null ? `Manche ${number}` : `Manche ${number} sur ${length}`;
}

export function placesGained(places: number): string {
  return `gagne ${count(places, "place")}`;
}

/** « Tu finis 3e sur 30, avec 41 points. » */
export function ownFinish(
  { rank, total }: Pick<MatchRow, "rank" | "total">,
  among: number,
): string {
  return `Tu finis ${ordinal(rank)} sur ${among}, avec ${count(total, "point")}.`;
}

/** An award's title, and what earned it. */
export function awardText({ kind, value, word }: Pick<Award, "kind" | "value" | "word">) {
  switch (kind) {
    case "longest_word":
      return { title: "Mot le plus long", feat: `${word ?? ""}, ${count(value, "lettre")}` };
    case "most_unique":
      return { title: "Mots uniques", feat: `${count(value, "mot")} que personne d’autre n’a` };
    case "best_progress":
      return {
        title: "Plus belle progression",
        feat: `${count(value, "point")} de mieux qu’au début`,
      };
  }
}
