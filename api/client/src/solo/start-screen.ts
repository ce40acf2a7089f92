import { Board } from "../board/board";
import { Grid } from "../game/grid";
import { html } from "../ui/dom";

interface Billing {
  readonly art: Node;
  readonly eyebrow: string;
  readonly title: string;
  readonly text: string;
}

/** The screen before a solo round: what is at stake, then the way in. */
export function prelude(billing: Billing, ...parts: (Node | false)[]): HTMLElement {
  const { art, eyebrow, title, text } = billing;
  return html(
    "div",
    { class: "prelude" },
    html("div", { class: "prelude-art" }, art),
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
export function emblem(rows: string, key: string): HTMLElement {
  const board = new Board(new Grid(rows));
  board.show(board.grid.follow(key));
  return html("div", { class: "emblem", "aria-hidden": "true" }, board.element);
}
