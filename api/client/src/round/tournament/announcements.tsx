// What any page says of a tournament in one line: when the next begins, or which round this is.
import { dayAndTime } from "../../game/french/dates";
import { TOURNAMENTS_CALENDAR, tournamentPage } from "../../game/urls";
import type { Tournament, TournamentRound } from "../../server/protocol";
import { calendarLink } from "../../site/facts";
import type { Parent } from "../../ui/parts";
import { roundLabel } from "../match/wording";

interface LineProps<T> {
  readonly of: T;
  /** Another tab, from a page that the player must stay on. */
  readonly target?: "_blank";
}

/** « Tournoi du soir · Manche 2 sur 5 » */
export function TournamentRoundLine(props: LineProps<TournamentRound>) {
  return <Line {...props} when={roundLabel(props.of.number, props.of.rounds)} />;
}

/** Its round if it is running, or else its start in the reader's own time. */
export function TournamentLine({ now, ...props }: LineProps<Tournament> & { now: number }) {
  return (
    <Line {...props} when={whenIs(props.of, now)}>
      {!props.of.began_at && [" · ", <a href={calendarLink(TOURNAMENTS_CALENDAR)}>Agenda</a>]}
    </Line>
  );
}

export function whenIs({ starts_at, round_ids, rounds }: Tournament, now: number): string {
  if (round_ids.length) return roundLabel(round_ids.length, rounds);
  return starts_at > now ? dayAndTime(starts_at, now) : "dès la prochaine manche";
}

function Line(props: LineProps<Tournament | TournamentRound> & Parent & { when: string }) {
  return (
    <p class="tournament-line">
      <a href={tournamentPage(props.of.tournament_id)} target={props.target}>
        {props.of.name}
      </a>
      {" · "}
      <b>{props.when}</b>
      {props.children}
    </p>
  );
}
