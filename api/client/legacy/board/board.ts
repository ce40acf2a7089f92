import type { Point } from "../game/gesture";
import type { Grid, Path } from "../game/grid";
import { html, svg } from "../ui/dom";
import { trail } from "./trail";

export type Tone = "traced" | "accepted" | "duplicate" | "refused";

/** Draws a grid as dice, with a path across them. It knows nothing of rounds or of input. */
export class Board {
  readonly grid: Grid;
  readonly element: HTMLElement;
  readonly #dice: HTMLElement[];
  readonly #trail: SVGElement;
  readonly #suggestion: SVGElement;

  constructor(grid: Grid) {
    const { size, letters } = grid;
    this.grid = grid;
    this.#dice = letters.map((letter, cell) => {
      const die = html("div", { class: "die", role: "cell" }, html("span", {}, letter));
      const { row, column } = grid.position(cell);
      die.style.setProperty("--wave", String(row + column));
      return die;
    });
    const rows = Array.from({ length: size }, (_, row) =>
      html("div", { role: "row" }, ...this.#dice.slice(row * size, (row + 1) * size)),
    );
    const table = html("div", { class: "dice", role: "table", "aria-label": "Grille" }, ...rows);
    const viewBox = `0 0 ${size} ${size}`;
    this.#trail = svg("svg", { class: "trail", viewBox, "aria-hidden": "true" });
    this.#suggestion = svg("svg", { class: "trail suggestion", viewBox, "aria-hidden": "true" });
    this.element = html(
      "div",
      { class: "board" },
      html("div", { class: "tray" }, table, this.#suggestion, this.#trail),
    );
    this.element.style.setProperty("--size", String(size));
  }

  show(path: Path, tone: Tone = "traced"): void {
    this.element.dataset.tone = tone;
    for (const [cell, die] of this.#dice.entries()) {
      if (path.includes(cell)) die.dataset.step = String(path.indexOf(cell));
      else delete die.dataset.step;
    }
    this.#trail.replaceChildren(...trail(this.grid, path));
  }

  /** Shows a hint: a second path that `show` leaves in place, with a label on its first cell. */
  suggest(path: Path, label: string): void {
    for (const [cell, die] of this.#dice.entries()) {
      die.classList.toggle("suggested", path.includes(cell));
      if (cell === path[0]) die.dataset.label = label;
      else delete die.dataset.label;
    }
    this.#suggestion.replaceChildren(...trail(this.grid, path));
  }

  /** Tints each cell by its level, from 0 to 1, and labels the `numbered` cells 1, 2, 3… */
  showHeat(levels: readonly number[], numbered: readonly number[]): void {
    for (const [cell, die] of this.#dice.entries()) {
      die.style.setProperty("--heat", String(levels[cell] ?? 0));
      if (numbered.includes(cell)) die.dataset.label = String(numbered.indexOf(cell) + 1);
    }
  }

  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.#trail.getBoundingClientRect();
    const cell = width / this.grid.size;
    return { x: (clientX - left) / cell, y: (clientY - top) / cell };
  }
}
