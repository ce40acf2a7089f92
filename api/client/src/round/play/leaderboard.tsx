import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { ordinal, signed } from "../../game/french/numbers";
import { ownStanding } from "../../game/standings";
import type { Player, Round, Standing } from "../../server/protocol";
import { useLive } from "../../site/live";
import { classes, useSampled } from "../../ui/hooks";
import { useGlide } from "../../ui/motion";
import { Panel } from "../../ui/parts";
import { HareLine } from "../hares/hare";
import {
  countPeople,
  type HareScore,
  hareToWatch,
  type Level,
  needsHares,
  Rivals,
  rowsWithHares,
} from "../hares/rivals";
import { StandingLine, type StandingProps } from "../players/names";
import type { Play } from "./play";
import { PlayScreen, type PlayScreenProps } from "./play-screen";
import { Gauge } from "./status-bar";

/** Under the classic rule, scores are provisional: the settlement cancels shared words. */
export function liveTitle({ classic }: Round): string {
  return classic ? "Scores provisoires" : "En direct";
}

interface LeaderboardProps {
  readonly title: string;
  readonly top: readonly Standing[];
  /** Null when the viewer is not a player, as on a big screen. */
  readonly own: Standing | null;
  readonly hares?: readonly HareScore[];
  readonly line?: (props: StandingProps) => ComponentChildren;
}

/** A live ranking: as many rows as fit, the player's own among them. */
export function Leaderboard({
  title,
  top,
  own,
  hares = [],
  line: Line = StandingLine,
}: LeaderboardProps) {
  const [maxRows, setMaxRows] = useState(1);
  const rows = rowsWithHares(top, own, hares, maxRows);
  const idOf = (row: Standing | HareScore) => ("rank" in row ? row.player_id : row.name);
  const list = useGlide(rows.map(idOf));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([box]) => {
      const rowHeight = box && parseFloat(getComputedStyle(box.target).gridAutoRows);
      setMaxRows((rowHeight && Math.floor(box.target.clientHeight / rowHeight)) || 1);
    });
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  const among = own ? [...top, own] : top;
  const isAloneWithHares =
    hares.length > 0 && among.every((row) => row.player_id === own?.player_id);
  return (
    <Panel class={classes("leaderboard", isAloneWithHares && "among-hares")} title={title}>
      <ol ref={list}>
        {rows.map((row) => (
          <li key={idOf(row)}>
            {"rank" in row ? (
              <Line row={row} among={among} own={row === own} />
            ) : (
              <HareLine {...row} hops />
            )}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

/** The scores that a player's hares have right now. */
export function useHares(
  { round, score }: Play,
  people: number,
  rating: Level | null = null,
): HareScore[] {
  const { clock } = useLive();
  const { hares, starts_at, ends_at } = round;
  const inCrowd = !needsHares(people);
  const rivals = useMemo(
    () => new Rivals(hares, (ends_at ?? starts_at) - starts_at, rating, inCrowd),
    [round, inCrowd, rating?.value],
  );
  return useSampled(() => rivals.scoresAt(clock.now() - starts_at, score.value));
}

interface RankedPlayProps extends Omit<PlayScreenProps, "rank"> {
  /** The player, under the name that they have in this place. */
  readonly me: Player;
  /** It decides which hares they race. */
  readonly rating?: Level | null;
}

/** The screen of a round that is played against others, with the server's leaderboard. */
export function RankedPlayScreen({ me, rating, children, ...screen }: RankedPlayProps) {
  const { play } = screen;
  const [board, score] = [play.leaderboard.value, play.score.value];
  const own = ownStanding(board, me, score);
  const players = Math.max(own.rank, board?.players ?? 1);
  const hares = useHares(play, board ? countPeople(board) : 1, rating);
  // A rank among one player would say nothing, so the lead over a hare stands in for it.
  const hare = players === 1 && hareToWatch(hares, score);
  const rank = hare ? (
    <Gauge class="rank lead" value={signed(score - hare.score)} unit={`sur ${hare.name}`} />
  ) : (
    <Gauge class="rank" value={ordinal(own.rank)} unit={`sur ${players.toLocaleString("fr")}`} />
  );
  return (
    <PlayScreen {...screen} rank={rank}>
      <Leaderboard title={liveTitle(play.round)} top={board?.top ?? []} own={own} hares={hares} />
      {children}
    </PlayScreen>
  );
}
