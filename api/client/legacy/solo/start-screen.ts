import { Board } from "../board/board";
import { Grid } from "../game/grid";
import { html } from "../ui/dom";

interface Heading {
  readonly art: Node;
  readonly eyebrow: string;
  readonly title: string;
  readonly text: string;
}

/** The screen before a solo round: a picture and a heading, then the mode's own parts. */
export function startScreen(heading: Heading, ...parts: (Node | false)[]): HTMLElement {
  const { art, eyebrow, title, text } = heading;
  return html(
    "div",
    { class: "start-screen" },
    html("div", { class: "start-screen-art" }, art),
    html(
      "header",
      {},
      html("p", { class: "eyebrow" }, eyebrow),
      html("h2", {}, title),
      html("p", {}, text),
    ),
    ...parts,
  );
}

/** A board that is only a picture, with one word traced on it. */
export function decorativeBoard(rows: string, key: string): HTMLElement {
  const board = new Board(new Grid(rows));
  board.show(board.grid.findPath(key));
  return html("div", { class: "emblem", "aria-hidden": "true" }, board.element);
}
