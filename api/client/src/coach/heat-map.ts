import { Board } from "../board/board";
import { count } from "../french/numbers";
import type { Grid } from "../game/grid";
import type { Advice } from "../server/protocol";
import { html } from "../ui/dom";
import { neglectLevels } from "./analysis";

/** Colours the cells that the player neglected, and lists the worst of them. */
export function heatMap({ cells, neglected }: Advice, grid: Grid): HTMLElement {
  const board = new Board(grid);
  board.showHeat(neglectLevels(cells));
  const lines = neglected.map((cell) => {
    const { used = 0, missed = 0 } = cells[cell] ?? {};
    const text = `${count(used, "mot")} sur ${used + missed}`;
    return html("li", {}, html("b", {}, grid.letters[cell] ?? ""), " ", text);
  });
  return html(
    "section",
    { class: "heat" },
    html("h3", {}, "Tes angles morts"),
    html("div", { "aria-hidden": "true" }, board.element),
    html(
      "div",
      {},
      html("p", {}, "Plus une case est rouge, plus tu l’as délaissée."),
      lines.length > 0 && html("ul", { "aria-label": "Cases délaissées" }, ...lines),
    ),
  );
}
