import { byTotal, headcount, Roster } from "../room/member-list";
import type { Visit } from "../room/room-session";
import { html } from "../ui/dom";

/** Every member at once, as large as their number allows: nobody scrolls a television. */
export function crowd(visit: Visit, order: "arrival" | "total", until: AbortSignal): HTMLElement {
  const [title, roster] = [html("h2"), new Roster(null)];
  visit.follow((room) => {
    const { length } = room.members;
    const columns = length <= 8 ? 1 : length <= 26 ? 2 : 3;
    const rows = Math.max(8, Math.ceil(length / columns));
    const name = order === "total" ? "Totaux " : "Au salon ";
    title.replaceChildren(name, html("small", {}, headcount(room)));
    roster.element.style.setProperty("--columns", String(columns));
    roster.element.style.setProperty("--rows", String(rows));
    roster.show(order === "total" ? byTotal(room) : room.members, room);
  }, until);
  return html("section", { class: "panel crowd" }, title, html("div", {}, roster.element));
}
