import { byTotal, playersOf } from "../match/totals";
import { headcount, MemberList, totalsTitle } from "../room/member-list";
import type { RoomSession } from "../room/room-session";
import { html } from "../ui/dom";

/** Lists every member, sized so that all of them fit: nobody can scroll a television. */
export function membersPanel(
  session: RoomSession,
  order: "arrival" | "total",
  signal: AbortSignal,
): HTMLElement {
  const [title, list] = [html("h2"), new MemberList(null)];
  session.subscribe((room) => {
    const { length } = playersOf(room);
    const columns = length <= 8 ? 1 : length <= 26 ? 2 : 3;
    const rows = Math.max(8, Math.ceil(length / columns));
    const name = order === "total" ? totalsTitle(room) : "Au salon ";
    title.replaceChildren(name, html("small", {}, headcount(room)));
    list.element.style.setProperty("--columns", String(columns));
    list.element.style.setProperty("--rows", String(rows));
    list.show(order === "total" ? byTotal(room) : playersOf(room), room);
  }, signal);
  return html("section", { class: "panel all-members" }, title, html("div", {}, list.element));
}
