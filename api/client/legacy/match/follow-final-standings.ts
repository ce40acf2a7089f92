import type { RoomSession } from "../room/room-session";
import type { MatchStandings } from "../server/protocol";
import { isTransient, RETRY_MS } from "../server/reply";
import { readStandings } from "../server/rooms";
import { hasAllItsRounds } from "./wording";

/**
 * Calls `show` with the standings once the room's match is finished, and again after each
 * correction or new name. It gets null when the host starts another match.
 */
export function followFinalStandings(
  session: RoomSession,
  show: (standings: MatchStandings | null) => void,
  signal: AbortSignal,
): void {
  let asked = "";
  let shown = "null";

  function tell(standings: MatchStandings | null): void {
    if (JSON.stringify(standings) === shown) return;
    shown = JSON.stringify(standings);
    show(standings);
  }

  async function load(match: number, state: string): Promise<void> {
    const isWanted = () => state === asked && !signal.aborted;
    if (!isWanted()) return;
    const reply = await readStandings(session.code, match);
    if (!isWanted()) return;
    if (reply.ok && reply.finished) tell(reply);
    else if (reply.ok || isTransient(reply.error))
      setTimeout(() => void load(match, state), RETRY_MS);
  }

  session.subscribe((room) => {
    // Who is present changes all the time, and changes nothing in the standings.
    // While a round is being revealed, only the members' totals count it.
    const totals = room.members.map(({ nickname, total }) => [nickname, total]);
    const state = hasAllItsRounds(room) ? JSON.stringify([room.match, room.standings, totals]) : "";
    if (state === asked) return;
    asked = state;
    if (state) void load(room.match, state);
    else tell(null);
  }, signal);
}
