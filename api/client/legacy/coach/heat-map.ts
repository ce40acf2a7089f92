import { Board } from "../board/board";
import { count } from "../french/numbers";
import type { Grid } from "../game/grid";
import type { Advice } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { neglectLevels } from "./analysis";

/** Colours the cells that the player neglected, and lists the worst under the numbers that they bear. */
export function heatMap({ cells, neglected }: Advice, grid: Grid): HTMLElement {
  const board = new Board(grid);
  board.showHeat(neglectLevels({ cells, neglected }), neglected);
  const lines = neglected.map((cell, index) => {
    const { used = 0, missed = 0 } = cells[cell] ?? {};
    const text = `${count(used, "mot")} sur ${used + missed}`;
    const { row, column } = grid.position(cell);
    return html(
      "li",
      {},
      html("span", { class: "cell-number", "aria-hidden": "true" }, String(index + 1)),
      html("b", {}, grid.letters[cell] ?? ""),
      screenReaderText(`, ligne ${row + 1}, colonne ${column + 1} :`),
      " ",
      text,
    );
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
