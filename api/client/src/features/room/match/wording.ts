// The French sentences about a room's match.
import { count } from "../../../game/french/numbers";
import { roundLabel } from "../../../round/match/wording";
import type { Room } from "../../../server/protocol";

type Match = Pick<Room, "match_length" | "match_rounds">;

/** Whether the match's last round has started. */
export function hasAllItsRounds({ match_length, match_rounds }: Match): boolean {
  return match_length !== null && match_rounds >= match_length;
}

/** The label of any of a room's rounds. Each match numbers its own from 1. */
export function labelOfRound(roundId: string, room: Match & Pick<Room, "round_ids">): string {
  const { round_ids, match_rounds } = room;
  // A round may be heard of just before the room that lists it.
  const index = round_ids.includes(roundId) ? round_ids.indexOf(roundId) : round_ids.length;
  const number = index + 1 - (round_ids.length - match_rounds);
  return number > 0 ? roundLabel(number, room.match_length) : "Match précédent";
}

/** The one that the room's calendar will start. */
export function nextMatch({ calendar }: Room): Match {
  return { match_length: calendar.rounds, match_rounds: 0 };
}

/** Where a match stands between rounds. Empty if it has no end. */
export function matchStatus(match: Match): string {
  const { match_length, match_rounds } = match;
  if (match_length === null) return "";
  if (match_rounds === 0) return `Match en ${count(match_length, "manche")}`;
  return hasAllItsRounds(match)
    ? "Match terminé"
    : `${roundLabel(match_rounds, match_length)} jouée`;
}

export function startLabel(match: Match): string {
  if (match.match_length === null && match.match_rounds === 0) return "Lancer la partie";
  return `Lancer la ${roundLabel(match.match_rounds + 1, match.match_length).toLowerCase()}`;
}
