// What a watcher sees of a tournament. It has no link, since a hall's screen shows it too.
import { count } from "../../game/french/numbers";
import { ClimbMark } from "../../round/match/standings";
import { Leaderboard } from "../../round/play/leaderboard";
import { StandingLine, type StandingProps } from "../../round/players/names";
import { whenIs } from "../../round/tournament/announcements";
import type { LiveArena, TournamentStandings } from "../../server/protocol";

/** The tournament that is on screen, or else the one that is running or next. */
export function WhichTournament({ arena }: { arena: LiveArena }) {
  const shown = arena.recap?.overall ?? arena.tournament;
  if (!shown) return null;
  return (
    <p class="tournament-line">
      {shown.name} · <b>{whenIs(shown, arena.server_time)}</b>
    </p>
  );
}

export function Standings({ of: { standings, counted, finished } }: { of: TournamentStandings }) {
  const top = standings.map((row) => ({ ...row, score: row.total }));
  const title = finished ? "Classement final" : `Au général · après ${count(counted, "manche")}`;
  return <Leaderboard title={title} top={top} own={null} line={ClimbingLine} />;
}

function ClimbingLine(line: StandingProps) {
  return (
    <StandingLine {...line}>
      <ClimbMark of={{ previous_rank: null, total: line.row.score, ...line.row }} />
    </StandingLine>
  );
}
