import { headcount, MemberList, totalsTitle } from "../room/member-list";
import { playersOf, standingsThenOthers } from "../room/players";
import type { RoomSession } from "../room/room-session";
import { html } from "../ui/dom";

/** The headcounts past which the list takes another column, by how much of the screen it has. */
const COLUMN_STEPS = { half: [8, 34], whole: [8, 20, 42] };

/** Lists every member, sized so that all of them fit: nobody can scroll a big screen. */
export function membersPanel(
  session: RoomSession,
  order: "arrival" | "total",
  signal: AbortSignal,
  width: keyof typeof COLUMN_STEPS = "half",
): HTMLElement {
  const [title, list] = [html("h2"), new MemberList(null)];
  session.subscribe((room) => {
    const listed = order === "total" ? standingsThenOthers(room) : playersOf(room);
    const { length } = listed;
    const columns = 1 + COLUMN_STEPS[width].filter((step) => length > step).length;
    const rows = Math.max(8, Math.ceil(length / columns));
    const name = order === "total" ? totalsTitle(room) : "Au salon ";
    title.replaceChildren(name, html("small", {}, headcount(room)));
    list.element.style.setProperty("--columns", String(columns));
    list.element.style.setProperty("--rows", String(rows));
    list.show(listed, room);
  }, signal);
  return html("section", { class: "panel all-members" }, title, html("div", {}, list.element));
}
