import { count, ordinal } from "../french/numbers";
import type { RoomSession } from "../room/room-session";
import { html } from "../ui/dom";
import { climbMark } from "./climb-mark";

/** The player's rank and total in the match, which are hard to find in a list of sixty. */
export function ownTotal(session: RoomSession, signal: AbortSignal, title = ""): HTMLElement {
  const element = html("p", { class: "own-place" });
  session.subscribe((room) => {
    const own = room.standings.find(({ player_id }) => player_id === session.me.player_id);
    element.hidden = !own?.total;
    if (!own) return;
    const [rank, mark] = [html("b", {}, ordinal(own.rank)), climbMark(own)];
    element.replaceChildren(title, rank, ` · ${count(own.total, "point")} `, mark ?? "");
  }, signal);
  return element;
}
