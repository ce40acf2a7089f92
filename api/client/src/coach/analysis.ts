import type { Lesson, NearMiss } from "../server/replays";

/** The missed words that were near one found word. */
export interface Family {
  readonly source: string;
  readonly misses: readonly NearMiss[];
}

/** Those with the most to gain from common words come first. Each keeps the server's order. */
export function families(misses: readonly NearMiss[]): Family[] {
  const sources = [...new Set(misses.map(({ source }) => source))];
  return sources
    .map((source) => ({ source, misses: misses.filter((miss) => miss.source === source) }))
    .sort((a, b) => commonPoints(b.misses) - commonPoints(a.misses));
}

export function commonPoints(misses: readonly NearMiss[]): number {
  return misses.reduce((sum, { word }) => sum + (word.common ? word.points : 0), 0);
}

/** From 0 to 1 for each cell: how far its share of the missed words passes its share of the found. */
export function neglect(cells: Lesson["cells"]): number[] {
  const total = (side: "used" | "missed") => cells.reduce((sum, cell) => sum + cell[side], 0) || 1;
  const gaps = cells.map(({ used, missed }) =>
    Math.max(0, missed / total("missed") - used / total("used")),
  );
  const widest = Math.max(...gaps) || 1;
  return gaps.map((gap) => gap / widest);
}
