// Computes what the coach shows, from the server's answer.
import type { Advice, NearMiss } from "../../server/protocol";

/** The missed words that are close to one found word, the `source`. */
export interface NearMissGroup {
  readonly source: string;
  readonly misses: readonly NearMiss[];
}

/** Groups by found word, with the groups worth the most points in common words first. */
export function groupNearMisses(misses: readonly NearMiss[]): NearMissGroup[] {
  const sources = [...new Set(misses.map(({ source }) => source))];
  return sources
    .map((source) => ({ source, misses: misses.filter((miss) => miss.source === source) }))
    .sort((a, b) => commonPoints(b.misses) - commonPoints(a.misses));
}

export function commonPoints(misses: readonly NearMiss[]): number {
  return misses.reduce((sum, { word }) => sum + (word.common ? word.points : 0), 0);
}

/** How red a cell may be if the coach does not list it. */
const UNLISTED_LEVEL = 0.4;

/**
 * How red each cell is, from 0 to 1. The listed cells are the reddest. The others go by how far their
 * share of the missed words exceeds their share of the found.
 */
export function neglectLevels({ cells, neglected }: Pick<Advice, "cells" | "neglected">): number[] {
  const total = (side: "used" | "missed") => cells.reduce((sum, cell) => sum + cell[side], 0) || 1;
  const gaps = cells.map(({ used, missed }) =>
    Math.max(0, missed / total("missed") - used / total("used")),
  );
  const widest = Math.max(...gaps) || 1;
  return gaps.map((gap, cell) => (neglected.includes(cell) ? 1 : (UNLISTED_LEVEL * gap) / widest));
}
