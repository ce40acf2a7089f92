import { html } from "./dom";

type Row = readonly [who: Node, ...cells: (Node | string)[]];

/** A table with a line for each player. On a narrow screen, it scrolls sideways under their names. */
export function scoreTable(
  label: string,
  titles: readonly (Node | string)[],
  rows: readonly Row[],
): HTMLElement {
  const head = html("tr", {}, ...titles.map((title) => html("th", { scope: "col" }, title)));
  const lines = rows.map(([who, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, who), ...cells.map((cell) => html("td", {}, cell))),
  );
  return html(
    "div",
    { class: "score-table", role: "region", "aria-label": label, tabindex: 0 },
    html("table", {}, html("thead", {}, head), html("tbody", {}, ...lines)),
  );
}
