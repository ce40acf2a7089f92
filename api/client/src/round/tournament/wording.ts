// The French sentences about a tournament.
import { count } from "../../game/french/numbers";
import type { Cause, Tournament } from "../../server/protocol";

const WHY: Record<Cause, string> = {
  operator: "par l’organisation",
  outage: "à cause d’une panne",
  pause: "par une pause de l’arène",
};

/** What did not go as planned, if anything. */
export function mishaps({ called_off, late, resumed, round_ids, rounds }: Tournament): string {
  const played = `${count(round_ids.length, "manche")} sur ${rounds}`;
  const ended = (why: string) =>
    round_ids.length ? `Écourté ${why}, après ${played}.` : `Annulé ${why}.`;
  return [
    late && "Commencé en retard.",
    resumed && "Repris après une interruption.",
    called_off && ended(WHY[called_off]),
  ]
    .filter(Boolean)
    .join(" ");
}
