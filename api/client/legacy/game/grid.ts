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

  position(cell: number): { row: number; column: number } {
    return { row: Math.floor(cell / this.size), column: cell % this.size };
  }

  /** Whether the cell is unused and touches the end of the path. */
  canExtend(path: Path, cell: number): boolean {
    const last = path.at(-1);
    if (last === undefined) return true;
    const [from, to] = [this.position(last), this.position(cell)];
    const distance = Math.max(Math.abs(from.row - to.row), Math.abs(from.column - to.column));
    return distance === 1 && !path.includes(cell);
  }

  spell(path: Path): string {
    return path.map((cell) => this.letters[cell]).join("");
  }

  /**
   * The first path that spells the key or, if there is none, the one that spells its longest
   * prefix.
   */
  findPath(key: string, path: Path = []): Path {
    let best = path;
    for (const [cell, letter] of this.letters.entries()) {
      if (letter !== key[path.length] || !this.canExtend(path, cell)) continue;
      const longer = this.findPath(key, [...path, cell]);
      if (longer.length === key.length) return longer;
      if (longer.length > best.length) best = longer;
    }
    return best;
  }
}
