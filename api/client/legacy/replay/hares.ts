import { countPeople, haresAround, needsHares } from "../hares/rivals";
import type { Hare } from "../server/protocol";
import type { SettledRound } from "../server/rounds";

/** The hares that a replay shows: in a round of few people, those around the player followed. */
export function haresInReplay(round: SettledRound, followed: string | null): Hare[] {
  const { hares, results, contestants, me } = round;
  const played = results.filter((result) => result.played);
  if (!needsHares(countPeople({ players: contestants, top: played }))) return [];
  const player = played.find(({ player_id }) => player_id === (followed ?? me?.player_id));
  return haresAround(hares, (player ?? played[0])?.score ?? 0);
}
