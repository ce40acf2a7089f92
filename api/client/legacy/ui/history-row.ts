import { html } from "./dom";

type Cell = readonly [main: string, detail: string];

/** One row of a `.history-list`: a link to something played, with its name and how it went. */
export function historyRow(href: string, what: Cell, how: Cell): HTMLElement {
  const main = [what[0], how[0]].map((text) => html("b", {}, text, " "));
  const details = [what[1], how[1]].map((text) => html("small", {}, text, " "));
  return html("li", {}, html("a", { href }, ...main, ...details));
}
