// How a team is pictured. Each has a sign of its own, so that colour is never the only signal.
import { plural } from "../../game/french/numbers";
import type { TeamStanding } from "../../game/teams";
import { classes } from "../../ui/hooks";
import { Spoken } from "../../ui/parts";

/** In the order of the teams' names: a flame, waves, a clover, a sun, a star, a heart, a flake, peaks. */
const SIGNS = [
  "M12.5 3c.5 4 6 6.5 6 11.5a6.5 6.5 0 0 1-13 0c0-2 .7-3.5 1.7-5 .6 1.7 1.7 2.7 3.3 3-1-4-.5-7 2-9.5z",
  "M3 7q4.5-4 9 0t9 0v1.5q-4.5 4-9 0t-9 0zm0 8.5q4.5-4 9 0t9 0V17q-4.5 4-9 0t-9 0z",
  "M12 3a3.6 3.6 0 1 1-.01 0zM6.5 10a3.6 3.6 0 1 1-.01 0zm11 0a3.6 3.6 0 1 1-.01 0zM12 10v7l1.5 4.5h-3L12 17z",
  "M12 8a4 4 0 1 1-.01 0zm0-6v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5",
  "m12 3.5 2.4 5.9 6.3.5-4.8 4.1 1.5 6.2-5.4-3.4-5.4 3.4L8.1 14 3.3 9.9l6.3-.5z",
  "M12 20 4.7 12.5A4.6 4.6 0 0 1 12 7.2a4.6 4.6 0 0 1 7.3 5.3z",
  "M12 2.5v19M3.8 7.2l16.4 9.6M3.8 16.8l16.4-9.6M9.5 3.5 12 6m2.5-2.5L12 6M9.5 20.5 12 18m2.5 2.5L12 18",
  "M2.5 19 9.5 5l5 10 2.5-4 4.5 8z",
];

export function TeamSign({ team }: { team: number }) {
  return (
    <svg class="team-sign" data-team={team} viewBox="-4 -4 32 32" aria-hidden="true">
      <path d={SIGNS[team - 1]} />
    </svg>
  );
}

interface Props {
  readonly of: TeamStanding;
  readonly own: boolean;
  /** Before the first round, a team has a headcount in place of a rank and a score. */
  readonly unranked?: boolean;
}

export function TeamLine({ of: { team, nickname, rank, score, players }, own, unranked }: Props) {
  return (
    <span class={classes("standing team-line", own && "own")}>
      {!unranked && <span class="standing-rank">{rank}</span>}
      <TeamSign team={team} />
      <b>{nickname}</b>
      {own && <Spoken>(ton équipe)</Spoken>}
      {unranked ? (
        <small>{`${players} ${plural(players, "joueur")}`}</small>
      ) : (
        <>
          <span class="standing-score">{score.toLocaleString("fr")}</span>
          <Spoken>{plural(score, "point")}</Spoken>
        </>
      )}
    </span>
  );
}
