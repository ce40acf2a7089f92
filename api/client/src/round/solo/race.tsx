// A race against recorded runs: those of a past round, or those of the friends who share a grid.
import { OWN_GHOST, raceStandings } from "../../game/race-standings";
import { useRead } from "../../server/cache";
import type { Ghosts } from "../../server/protocol";
import { useLive } from "../../site/live";
import { aboutRound } from "../../site/facts";
import { useMe } from "../../site/signed-in";
import { useSampled } from "../../ui/hooks";
import { Spoken } from "../../ui/parts";
import { countPeople, type Level } from "../hares/rivals";
import { Leaderboard, useHares } from "../play/leaderboard";
import type { Play } from "../play/play";
import { StandingLine, type StandingProps } from "../players/names";

const NOBODY: Ghosts = { ghosts: [], scores: [] };

export function useGhosts({ round_id }: { readonly round_id: string }) {
  return useRead("GET /rounds/{round_id}/ghosts", aboutRound(round_id));
}

interface RaceProps {
  readonly play: Play;
  readonly title: string;
  readonly rating?: Level | null | undefined;
  /** The name that the runner gave for this round, in place of their nickname. */
  readonly called?: string | false | undefined;
}

/** It follows the server's clock, so a reload loses nothing. */
export function RaceLeaderboard({ play, title, rating, called }: RaceProps) {
  const { clock } = useLive();
  const field = useGhosts(play.round).data ?? NOBODY;
  const me = { ...useMe(), ...(called && { nickname: called }), score: play.score.value };
  const { rows, own } = useSampled(() =>
    raceStandings(field, me, clock.now() - play.round.starts_at),
  );
  const hares = useHares(play, countPeople({ players: rows.length, top: rows }), rating);
  return <Leaderboard title={title} top={rows} own={own} hares={hares} line={RaceLine} />;
}

/** Every line is a ghost's but the runner's, who is the reader unless `isRunner` is given. */
export function RaceLine({ row, among, own, isRunner }: StandingProps & { isRunner?: boolean }) {
  if (isRunner ?? own) return <StandingLine row={row} among={among} own={own} />;
  const kind = row.player_id === OWN_GHOST ? "ghost unranked" : "ghost";
  return (
    <StandingLine row={row} among={among} own={false} class={kind}>
      <Spoken>(fantôme)</Spoken>
    </StandingLine>
  );
}
