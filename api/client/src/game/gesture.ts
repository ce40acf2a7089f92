import type { Grid, Path } from "./grid";

/** In cell widths, from the grid's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Only a disc of each cell is live, so that a diagonal slips between the two cells beside it. */
const LIVE_RADIUS = 0.38;
const STRIDE = 0.05;

export function centre(grid: Grid, cell: number): Point {
  const { row, column } = grid.place(cell);
  return { x: column + 0.5, y: row + 0.5 };
}

export function cellAt({ size }: Grid, { x, y }: Point): number | null {
  const inside = x >= 0 && x < size && y >= 0 && y < size;
  return inside ? Math.floor(y) * size + Math.floor(x) : null;
}

/** The live discs on a straight line: a quick finger crosses several between two events. */
function* cellsCrossed(grid: Grid, from: Point, to: Point): Generator<number> {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const strides = Math.ceil(Math.hypot(dx, dy) / STRIDE);
  for (let stride = 1; stride <= strides; stride++) {
    const point = { x: from.x + (dx * stride) / strides, y: from.y + (dy * stride) / strides };
    const cell = cellAt(grid, point);
    if (cell === null) continue;
    const { x, y } = centre(grid, cell);
    if (Math.hypot(point.x - x, point.y - y) <= LIVE_RADIUS) yield cell;
  }
}

/** One press of a finger or a mouse button, until its release. It is a tap until it slides. */
export class Gesture {
  readonly #grid: Grid;
  /** What earlier taps had spelled. */
  readonly #before: Path;
  readonly #pressed: number;
  #at: Point;
  #slid: Path | null = null;

  constructor(grid: Grid, before: Path, pressed: number, at: Point) {
    this.#grid = grid;
    this.#before = before;
    this.#pressed = pressed;
    this.#at = at;
  }

  get path(): Path {
    if (this.#slid) return this.#slid;
    const [before, cell] = [this.#before, this.#pressed];
    if (before.includes(cell)) return before.slice(0, before.indexOf(cell) + 1);
    return this.#grid.leadsTo(before, cell) ? [...before, cell] : [cell];
  }

  /** Whether releasing now ends the word: after a slide, or on a second tap of its last cell. */
  get endsWord(): boolean {
    return this.#slid !== null || this.#resumes;
  }

  moveTo(point: Point): void {
    for (const cell of cellsCrossed(this.#grid, this.#at, point)) this.#enter(cell);
    this.#at = point;
  }

  get #resumes(): boolean {
    return this.#before.at(-1) === this.#pressed;
  }

  #enter(cell: number): void {
    // A slide starts afresh, or a stray tap would spoil the next word.
    const path = this.#slid ?? (this.#resumes ? this.#before : [this.#pressed]);
    if (cell === path.at(-2)) this.#slid = path.slice(0, -1);
    else if (this.#grid.leadsTo(path, cell)) this.#slid = [...path, cell];
  }
}
