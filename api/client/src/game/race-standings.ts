// Ranks a run among recorded ones: in a ghost race, a challenge, or a challenge's replay.
import type { Ghosts, Player, Standing } from "../server/protocol";
import { scoreAt } from "./curve";
import { sortedBy } from "./sorted";
import { playersAbove } from "./standings";

/** The id given to the racer's own recorded run, which runs but takes no place. */
export const OWN_GHOST = "own ghost";

type Scores = Ghosts["scores"];

/**
 * Ranks the racer and the ghosts among all the recorded players, `elapsed` ms into the race. The racer
 * is listed first in a tie.
 */
export function raceStandings(
  field: Ghosts,
  me: Player & { readonly score: number },
  elapsed: number,
): { rows: Standing[]; own: Standing } {
  const { player_id, score } = me;
  const everyone: Scores = [...rivalScoresAt(field, player_id, elapsed), [score, 1]];
  const ranked = (player: Player, points: number) => ({
    player_id: player.player_id,
    nickname: player.nickname,
    bot: player.bot,
    score: points,
    rank: 1 + playersAbove(everyone, points),
  });
  const own = ranked(me, score);
  const ghosts = field.ghosts.map((ghost) =>
    ranked(
      ghost.player_id === player_id
        ? { ...ghost, player_id: OWN_GHOST, nickname: "Ton fantôme" }
        : ghost,
      scoreAt(ghost, elapsed),
    ),
  );
  return { rows: [own, ...ghosts].sort((a, b) => b.score - a.score), own };
}

/**
 * Only the ghosts come with their scores over time. Each other rival is taken to progress like the
 * ghost whose final score is nearest, so the live rank ends exactly on the final one.
 */
function rivalScoresAt({ ghosts, scores }: Ghosts, racerId: string, elapsed: number): Scores {
  const rivals = ghosts.filter(({ player_id }) => player_id !== racerId);
  const others = scores.map(([final, players]) => {
    const [nearest] = sortedBy(ghosts, (ghost) => Math.abs(ghost.score - final));
    const progress = nearest?.score ? scoreAt(nearest, elapsed) / nearest.score : 1;
    const running = rivals.filter((ghost) => ghost.score === final).length;
    return [Math.floor(final * progress), players - running] as const;
  });
  return [...others, ...rivals.map((ghost) => [scoreAt(ghost, elapsed), 1] as const)];
}
