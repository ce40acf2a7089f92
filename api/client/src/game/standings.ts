import type { Leaderboard, Player, Standing } from "../server/protocol";

/** A player's own row. Past the top ten, only the count of players per score can place them. */
export function ownStanding(board: Leaderboard | null, me: Player, score: number): Standing {
  const listed = board?.top.find((row) => row.player_id === me.player_id);
  const above = (board?.scores ?? []).filter(([theirs]) => theirs > score);
  const rank = 1 + above.reduce((sum, [, players]) => sum + players, 0);
  return { rank, score, ...listed, player_id: me.player_id, nickname: me.nickname };
}

/** The best rows that fit, the last giving way to the player's own when it is further down. */
export function rowsInView(top: readonly Standing[], own: Standing, room: number): Standing[] {
  const rows = top.slice(0, room).map((row) => (row.player_id === own.player_id ? own : row));
  return rows.includes(own) ? rows : [...rows.slice(0, room - 1), own];
}
