// Ranks players, and chooses the rows that a leaderboard shows.
import type { Leaderboard, Player, Standing } from "../server/protocol";

/** A player's own row. Outside the top ten, the rank comes from the number of players per score. */
export function ownStanding(board: Leaderboard | null, me: Player, score: number): Standing {
  const listed = board?.top.find((row) => row.player_id === me.player_id);
  const rank = 1 + playersAbove(board?.scores ?? [], score);
  return { rank, score, ...listed, player_id: me.player_id, nickname: me.nickname, bot: me.bot };
}

export function playersAbove(scores: Leaderboard["scores"], score: number): number {
  return scores.reduce((sum, [theirs, players]) => (theirs > score ? sum + players : sum), 0);
}

/** The top rows that fit. If the player is further down, their row replaces the last one. */
export function rowsInView(top: readonly Standing[], own: Standing, maxRows: number): Standing[] {
  const rows = top.slice(0, maxRows).map((row) => (row.player_id === own.player_id ? own : row));
  return rows.includes(own) ? rows : [...rows.slice(0, maxRows - 1), own];
}

export function byName<P extends Player>(players: readonly P[]): P[] {
  return [...players].sort((a, b) => a.nickname.localeCompare(b.nickname, "fr"));
}

/** Best first. Equal scores share a rank, and keep their order. */
export function rank<P extends Player>(
  players: readonly P[],
  scoreOf: (player: P) => number,
): (P & Standing)[] {
  const scores = players.map(scoreOf).sort((a, b) => b - a);
  return players
    .map((player) => ({ ...player, score: scoreOf(player) }))
    .map((player) => ({ ...player, rank: 1 + scores.indexOf(player.score) }))
    .sort((a, b) => a.rank - b.rank);
}

/** Those who scored and rank in the first three, by rank. Players who tie share a step. */
export function podiumSteps<Row extends Standing>(ranking: readonly Row[]): Row[][] {
  return [1, 2, 3]
    .map((place) => ranking.filter(({ rank, score }) => rank === place && score > 0))
    .filter((step) => step.length > 0);
}
