const FIRST_MS = 400;
const LONGEST_MS = 10_000;

/**
 * How long to wait before asking again for a rating. A crowd takes longer to rate, and all of it is
 * asking, so the wait grows with the players and with the attempts, and differs for everyone.
 */
export function ratingRetryDelay(attempt: number, players: number, random = Math.random()): number {
  return Math.min(LONGEST_MS, (FIRST_MS + players / 2) * 2 ** attempt) * (0.5 + random);
}
