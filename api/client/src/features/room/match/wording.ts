// The French sentences about a match.
import { count, ordinal } from "../../../game/french/numbers";
import type { Award, MatchRow, Room } from "../../../server/protocol";

type Match = Pick<Room, "match_length" | "match_rounds">;

/** Whether the match's last round has started. */
export function hasAllItsRounds({ match_length, match_rounds }: Match): boolean {
  return match_length !== null && match_rounds >= match_length;
}

/** « Manche 2 sur 4 », or « Manche 2 » in a match with no end. */
export function roundLabel(number: number, { match_length }: Pick<Room, "match_length">): string {
  return match_length === null ? `Manche ${number}` : `Manche ${number} sur ${match_length}`;
}

/** The same for any of a room's rounds. Each match numbers its own from 1. */
export function labelOfRound(roundId: string, room: Match & Pick<Room, "round_ids">): string {
  const { round_ids, match_rounds } = room;
  // A round may be heard of just before the room that lists it.
  const index = round_ids.includes(roundId) ? round_ids.indexOf(roundId) : round_ids.length;
  const number = index + 1 - (round_ids.length - match_rounds);
  return number > 0 ? roundLabel(number, room) : "Match précédent";
}

/** Where a match stands between rounds. Empty if it has no end. */
export function matchStatus(match: Match): string {
  const { match_length, match_rounds } = match;
  if (match_length === null) return "";
  if (match_rounds === 0) return `Match en ${count(match_length, "manche")}`;
  return hasAllItsRounds(match) ? "Match terminé" : `${roundLabel(match_rounds, match)} jouée`;
}

export function startLabel(match: Match): string {
  if (match.match_length === null && match.match_rounds === 0) return "Lancer la partie";
  return `Lancer la ${roundLabel(match.match_rounds + 1, match).toLowerCase()}`;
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
