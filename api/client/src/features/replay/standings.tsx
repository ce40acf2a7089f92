// A replay's leaderboard. It is counted here if every step is at hand, and else asked for.
import { useMemo, useState } from "preact/hooks";

import { scoreAt } from "../../game/curve";
import { raceStandings } from "../../game/race-standings";
import { sortedBy } from "../../game/sorted";
import { Leaderboard } from "../../round/play/leaderboard";
import { hue, StandingLine, type StandingProps } from "../../round/players/names";
import { useRead } from "../../server/cache";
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
  const Source = complete ? Counted : Asked;
  return <Source pinned={followed ?? round.me?.player_id ?? ""}>{children}</Source>;
}

function Counted({ pinned, children }: Parent & { pinned: string }) {
  const { sequence, players, hares, otherAttempts } = useViewing();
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
  return (
    <div class="panels">
      <Leaderboard
        title="Classement"
        top={rows.slice(0, ROWS)}
        own={rows.find(({ player_id }) => player_id === pinned) ?? null}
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
  const { top = [], followed = [] } = useLast(data) ?? {};
  return (
    <div class={classes("panels", error && "stale")}>
      <Leaderboard title="Classement" top={top} own={followed[0] ?? null} line={Line} />
      {children}
    </div>
  );
}

function Line({ row, among }: StandingProps) {
  const { round, followed, follow } = useViewing();
  const isFollowed = row.player_id === followed;
  return (
    <StandingLine
      row={row}
      among={among}
      own={row.player_id === round.me?.player_id}
      class={classes(isFollowed && "followed")}
      style={{ "--hue": hue(row), "--share": row.score / Math.max(1, among[0]?.score ?? 0) }}
      // Not a click, because rows may change places between the press and the release.
      onPointerUp={({ button }) => button === 0 && follow(isFollowed ? null : row.player_id)}
    />
  );
}
