// Who plays in a room. The server ranks them.
import type { MatchPlace, Member, Room } from "../server/protocol";

/** The members, less a host who does not play. */
export function playersOf({ members, creator_id, host_plays }: Room): Member[] {
  return members.filter(({ player_id }) => host_plays || player_id !== creator_id);
}

/** The match's standings, which keep those who left, then the players who are not in them. */
export function standingsThenOthers(room: Room): (MatchPlace | Member)[] {
  const ranked = new Set(room.standings.map(({ player_id }) => player_id));
  return [...room.standings, ...playersOf(room).filter(({ player_id }) => !ranked.has(player_id))];
}
