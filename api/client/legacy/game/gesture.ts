// Turns taps and drags on the grid into a path.
import type { Grid, Path } from "./grid";

/** In cell widths, from the grid's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * A drag takes a cell only within this radius of its centre, so a diagonal skips the cells beside
 * it.
 */
const HIT_RADIUS = 0.38;
const SAMPLE_SPACING = 0.05;

export function centre(grid: Grid, cell: number): Point {
  const { row, column } = grid.position(cell);
  return { x: column + 0.5, y: row + 0.5 };
}

export function cellAt({ size }: Grid, { x, y }: Point): number | null {
  const inside = x >= 0 && x < size && y >= 0 && y < size;
  return inside ? Math.floor(y) * size + Math.floor(x) : null;
}

/**
 * The cells hit along a straight line. A quick finger crosses several between two pointer events.
 */
function* cellsCrossed(grid: Grid, from: Point, to: Point): Generator<number> {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const samples = Math.ceil(Math.hypot(dx, dy) / SAMPLE_SPACING);
  for (let sample = 1; sample <= samples; sample++) {
    const point = { x: from.x + (dx * sample) / samples, y: from.y + (dy * sample) / samples };
    const cell = cellAt(grid, point);
    if (cell === null) continue;
    const { x, y } = centre(grid, cell);
    if (Math.hypot(point.x - x, point.y - y) <= HIT_RADIUS) yield cell;
  }
}

/**
 * One press of a finger or a mouse button, until its release. It is a tap until it drags to a cell.
 */
export class Gesture {
  readonly #grid: Grid;
  /** The path that earlier taps had made. */
  readonly #before: Path;
  readonly #pressed: number;
  #at: Point;
  #draggedPath: Path | null = null;

  constructor(grid: Grid, before: Path, pressed: number, at: Point) {
    this.#grid = grid;
    this.#before = before;
    this.#pressed = pressed;
    this.#at = at;
  }

  get path(): Path {
    if (this.#draggedPath) return this.#draggedPath;
    const [before, cell] = [this.#before, this.#pressed];
    if (before.includes(cell)) return before.slice(0, before.indexOf(cell) + 1);
    return this.#grid.canExtend(before, cell) ? [...before, cell] : [cell];
  }

  /** Whether releasing now submits the word: after a drag, or on a second tap of its last cell. */
  get endsWord(): boolean {
    return this.#draggedPath !== null || this.#startedOnLastCell;
  }

  moveTo(point: Point): void {
    for (const cell of cellsCrossed(this.#grid, this.#at, point)) this.#enter(cell);
    this.#at = point;
  }

  get #startedOnLastCell(): boolean {
    return this.#before.at(-1) === this.#pressed;
  }

  #enter(cell: number): void {
    // A drag starts a new path unless it begins on the last cell, so a stray tap spoils no word.
    const path = this.#draggedPath ?? (this.#startedOnLastCell ? this.#before : [this.#pressed]);
    if (cell === path.at(-2)) this.#draggedPath = path.slice(0, -1);
    else if (this.#grid.canExtend(path, cell)) this.#draggedPath = [...path, cell];
  }
}
