import { rank } from "../game/standings";
import type { Ghost, Player, Standing } from "../server/protocol";

/**
 * Ranks the player among the ghosts, `elapsed` ms into the race. The player comes first in a tie.
 */
export function raceStandings(
  ghosts: readonly Ghost[],
  me: Player & { readonly score: number },
  elapsed: number,
): { rows: Standing[]; own: Standing | null } {
  const runners = ghosts.map(({ player_id, nickname, bot, curve }) => ({
    bot,
    // A player may race their own ghost, which then needs an id of its own.
    ...(player_id === me.player_id
      ? { player_id: `ghost of ${player_id}`, nickname: "Ton fantôme" }
      : { player_id, nickname }),
    score: curve.findLast(([at]) => at <= elapsed)?.[1] ?? 0,
  }));
  const { player_id, nickname, bot, score } = me;
  const rows = rank([{ player_id, nickname, bot, score }, ...runners], (runner) => runner.score);
  return { rows, own: rows.find((row) => row.player_id === player_id) ?? null };
}
