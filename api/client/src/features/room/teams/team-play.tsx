// A round in teams, for someone who plays it.
import { teamOrdinal } from "../../../game/french/teams";
import { rank } from "../../../game/standings";
import { isTeam, namedTeams } from "../../../game/teams";
import { Leaderboard, liveTitle, RankedPlayScreen } from "../../../round/play/leaderboard";
import type { Play } from "../../../round/play/play";
import { PlayScreen } from "../../../round/play/play-screen";
import { Gauge } from "../../../round/play/status-bar";
import { StandingLine, type StandingProps } from "../../../round/players/names";
import { TeamLine } from "../../../round/teams/team-line";
import { classes } from "../../../ui/hooks";
import type { Parent } from "../../../ui/parts";
import { useRoom } from "../in-room";
import { lineup } from "./lineup";

/** The teams lead, the player's own always among them. Their teammates take the rows that are left. */
export function RoomPlayScreen({ play, children }: Parent & { play: Play }) {
  const { room, me } = useRoom();
  const board = play.leaderboard.value;
  const teams = board
    ? namedTeams(board.teams, room.members)
    : lineup({ ...room, team_standings: [] }).map((team) => ({ ...team, members: [] }));
  const own = teams.find(({ team }) => "team" in me && team === me.team);
  if (!own)
    return (
      <RankedPlayScreen play={play} me={me}>
        {children}
      </RankedPlayScreen>
    );
  const others = own.members.filter(({ player_id }) => player_id !== me.player_id);
  const teammates = rank([{ ...me, score: play.score.value }, ...others], ({ score = 0 }) => score);
  const gauge = <Gauge class="rank" value={teamOrdinal(own.rank)} unit={own.nickname} />;
  return (
    <PlayScreen play={play} class="in-teams" rank={gauge}>
      <Leaderboard
        title={liveTitle(play.round)}
        top={[...teams, ...teammates]}
        own={own}
        line={Line}
      />
      {children}
    </PlayScreen>
  );
}

function Line({ row, among, own }: StandingProps) {
  const { me } = useRoom();
  if (isTeam(row)) return <TeamLine of={row} own={own} />;
  const players = among.filter((each) => !isTeam(each));
  return (
    <StandingLine
      row={row}
      among={players}
      own={row.player_id === me.player_id}
      class={classes("teammate", row === players[0] && "first-player")}
    />
  );
}
