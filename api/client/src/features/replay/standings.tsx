// A replay's leaderboard. It is counted here if every step is at hand, and else asked for.
import { useMemo, useState } from "preact/hooks";

import { scoreAt } from "../../game/curve";
import { raceStandings } from "../../game/race-standings";
import { sortedBy } from "../../game/sorted";
import { countTeams, isTeam, namedTeams, type TeamStanding } from "../../game/teams";
import { Leaderboard } from "../../round/play/leaderboard";
import { hue, StandingLine, type StandingProps } from "../../round/players/names";
import { TeamLine, TeamSign } from "../../round/teams/team-line";
import { useRead } from "../../server/cache";
import type { Player } from "../../server/protocol";
import type { SettledRound } from "../../server/rounds";
import { aboutRound } from "../../site/facts";
import { classes, useEvery, useLast } from "../../ui/hooks";
import type { Parent } from "../../ui/parts";
import { countPlayed, countStandings } from "./frames";
import { useAt, useViewing } from "./viewing";

const ROWS = 10;
/** Each request costs the server a few milliseconds, and two a second are enough to watch. */
const REQUEST_GAP_MS = 500;

/** Its children are the panels beside it. */
export function Standings({ children }: Parent) {
  const { complete, followed, round } = useViewing();
  // Only the first page of results is at hand to say who was in which team.
  const Source = complete && !(round.teams && round.next) ? Counted : Asked;
  return <Source pinned={followed ?? round.me?.player_id ?? ""}>{children}</Source>;
}

function Counted({ pinned, children }: Parent & { pinned: string }) {
  const { round, sequence, players, hares, otherAttempts } = useViewing();
  const { frames, length } = sequence;
  const changes = useMemo(() => {
    const recorded = [...hares, ...(otherAttempts?.ghosts ?? [])].flatMap(({ curve }) => curve);
    return sortedBy([...frames, ...recorded.map(([time]) => ({ time }))], ({ time }) => time);
  }, [frames, hares, otherAttempts]);
  const elapsed = useAt((time) =>
    time < length ? (changes[countPlayed(changes, time) - 1]?.time ?? 0) : Infinity,
  );
  const counted = countStandings(players, frames.slice(0, countPlayed(frames, elapsed)));
  const rows =
    otherAttempts && counted[0] ? raceStandings(otherAttempts, counted[0], elapsed).rows : counted;
  const withTeams = rows.map((row) => ({ ...row, team: teamOf(round, row) }));
  const teams = countTeams(round.teams ?? [], withTeams);
  return (
    <div class="panels">
      <Leaderboard
        title="Classement"
        top={[...teams, ...rows.slice(0, ROWS)]}
        own={useOwnTeam(teams) ?? rows.find(({ player_id }) => player_id === pinned) ?? null}
        hares={hares.map((hare) => ({ name: hare.name, score: scoreAt(hare, elapsed) }))}
        line={Line}
      />
      {children}
    </div>
  );
}

/** However fast the viewer scrubs, the next moment is asked for only once the last has come. */
function Asked({ pinned, children }: Parent & { pinned: string }) {
  const { round, overview, playhead } = useViewing();
  // On the server's clock, the whole settlement happens at `closed_at`.
  const serverTime = () =>
    playhead.ended.peek()
      ? overview.closed_at
      : Math.min(round.starts_at + Math.floor(playhead.time.peek()), overview.closed_at - 1);
  const [at, askFor] = useState(serverTime);
  const moment = { ...aboutRound(round.round_id), at, player: pinned };
  const { data, error } = useRead("GET /rounds/{round_id}/standings", moment);
  useEvery(data ? REQUEST_GAP_MS : null, () => askFor(serverTime()));
  const { top = [], followed = [], teams: told = [] } = useLast(data) ?? {};
  const teams = namedTeams(told, []);
  const own = useOwnTeam(teams) ?? followed[0] ?? null;
  return (
    <div class={classes("panels", error && "stale")}>
      <Leaderboard title="Classement" top={[...teams, ...top]} own={own} line={Line} />
      {children}
    </div>
  );
}

function teamOf({ results, me }: SettledRound, { player_id }: Player): number | null {
  return [...results, me].find((result) => result?.player_id === player_id)?.team ?? null;
}

/** The viewer's team stays in view, unless they follow a player. */
function useOwnTeam(teams: readonly TeamStanding[]): TeamStanding | undefined {
  const { round, followed } = useViewing();
  return followed ? undefined : teams.find(({ team }) => team === round.me?.team);
}

function Line({ row, among: rows }: StandingProps) {
  const { round, followed, follow } = useViewing();
  if (isTeam(row)) return <TeamLine of={row} own={row.team === round.me?.team} />;
  const [among, team] = [rows.filter((each) => !isTeam(each)), teamOf(round, row)];
  const isFollowed = row.player_id === followed;
  return (
    <StandingLine
      row={row}
      among={among}
      own={row.player_id === round.me?.player_id}
      class={classes(isFollowed && "followed", !!team && row === among[0] && "first-player")}
      style={{ "--hue": hue(row), "--share": row.score / Math.max(1, among[0]?.score ?? 0) }}
      // Not a click, because rows may change places between the press and the release.
      onPointerUp={({ button }) => button === 0 && follow(isFollowed ? null : row.player_id)}
    >
      {team && <TeamSign team={team} />}
    </StandingLine>
  );
}
