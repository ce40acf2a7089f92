/** Cell numbers, from 0, row by row. */
export type Path = readonly number[];

export class Grid {
  readonly letters: readonly string[];
  readonly size: number;

  /** From rows as the server writes them: `SENT/RTIA/EARS/PISE`. */
  constructor(rows: string) {
    this.letters = Array.from(rows.replaceAll("/", ""));
    this.size = Math.sqrt(this.letters.length);
  }

  place(cell: number): { row: number; column: number } {
    return { row: Math.floor(cell / this.size), column: cell % this.size };
  }

  /** Whether a path may go on to a cell: a free one, that touches its end. */
  leadsTo(path: Path, cell: number): boolean {
    const last = path.at(-1);
    if (last === undefined) return true;
    const [from, to] = [this.place(last), this.place(cell)];
    const distance = Math.max(Math.abs(from.row - to.row), Math.abs(from.column - to.column));
    return distance === 1 && !path.includes(cell);
  }

  spell(path: Path): string {
    return path.map((cell) => this.letters[cell]).join("");
  }

  /** The first path that spells a key or, failing that, the longest start of it. */
  follow(key: string, path: Path = []): Path {
    let best = path;
    for (const [cell, letter] of this.letters.entries()) {
      if (letter !== key[path.length] || !this.leadsTo(path, cell)) continue;
      const longer = this.follow(key, [...path, cell]);
      if (longer.length === key.length) return longer;
      if (longer.length > best.length) best = longer;
    }
    return best;
  }
}
