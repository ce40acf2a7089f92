import { count, ordinal } from "../french/numbers";
import type { RoomSession } from "../room/room-session";
import { html } from "../ui/dom";
import { climbMark } from "./climb-mark";
import { byTotal } from "./totals";

/** The player's rank and total in the match, which are hard to find in a list of sixty. */
export function ownTotal(session: RoomSession, signal: AbortSignal, title = ""): HTMLElement {
  const element = html("p", { class: "own-place" });
  session.subscribe((room) => {
    const own = byTotal(room).find(({ player_id }) => player_id === session.me.player_id);
    element.hidden = !own?.score;
    if (!own) return;
    const [rank, mark] = [html("b", {}, ordinal(own.rank)), climbMark(own.climbed)];
    element.replaceChildren(title, rank, ` · ${count(own.score, "point")} `, mark ?? "");
  }, signal);
  return element;
}
