// What any page says of a tournament in one line: when the next begins, or which round this is.
import { dayAndTime } from "../../game/french/dates";
import { tournamentPage } from "../../game/urls";
import type { Tournament, TournamentRound } from "../../server/protocol";
import type { Parent } from "../../ui/parts";
import { roundLabel } from "../match/wording";

/** « Tournoi du soir · Manche 2 sur 5 ». The link opens beside the game. */
export function TournamentRoundLine({ of }: { of: TournamentRound }) {
  return <Line of={of} when={roundLabel(of.number, of.rounds)} />;
}

/** Its round if it is running, or else its start in the reader's own time. */
export function TournamentLine({ of, now }: { of: Tournament; now: number }) {
  const number = of.round_ids.length;
  if (number) return <TournamentRoundLine of={{ ...of, number }} />;
  return (
    <Line of={of} when={startOf(of, now)}>
      {" · "}
      <a href={CALENDAR}>Agenda</a>
    </Line>
  );
}

export function startOf({ starts_at }: Tournament, now: number): string {
  return starts_at > now ? dayAndTime(starts_at, now) : "dès la prochaine manche";
}

export const CALENDAR_FILE = "/tournois.ics";
/** Apple's devices subscribe to a `webcal` address. Most others know no such address. */
export const CALENDAR = /iPhone|Mac/.test(navigator.userAgent)
  ? `webcal://${location.host}${CALENDAR_FILE}`
  : CALENDAR_FILE;

function Line({ of, when, children }: Parent & { of: Tournament | TournamentRound; when: string }) {
  return (
    <p class="tournament-line">
      <a href={tournamentPage(of.tournament_id)} target="_blank">
        {of.name}
      </a>
      {" · "}
      <b>{when}</b>
      {children}
    </p>
  );
}
