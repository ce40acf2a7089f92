// Who plays in a room, and how they stand in its match.
import { rank } from "../game/standings";
import type { Member, Room, Standing } from "../server/protocol";

type Members = Pick<Room, "members" | "creator_id" | "host_plays">;

export interface Total extends Member, Standing {
  /** The places gained in the latest round. It is 0 for whoever did not move up. */
  readonly climbed: number;
}

/** The members, less a host who does not play. */
export function playersOf({ members, creator_id, host_plays }: Members): Member[] {
  return members.filter(({ player_id }) => host_plays || player_id !== creator_id);
}

/** While the big screen counts a round, the totals leave that round out, so as not to spoil it. */
export function byTotal(room: Members & Pick<Room, "revealing">): Total[] {
  const before = rank(playersOf(room), (member) => member.previous_total);
  if (room.revealing) return before.map((row) => ({ ...row, climbed: 0 }));
  const ranksBefore = new Map(before.map((row) => [row.player_id, row.rank]));
  return rank(playersOf(room), (member) => member.total).map((row) => ({
    ...row,
    climbed: Math.max(0, (ranksBefore.get(row.player_id) ?? 0) - row.rank),
  }));
}
