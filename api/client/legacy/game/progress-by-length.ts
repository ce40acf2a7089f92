/** Words of this many letters or more are all worth the same, and are counted together. */
export const LONG_WORD_LETTERS = 8;

export interface Progress {
  readonly letters: number;
  readonly found: number;
  readonly total: number;
}

/** Counts found and total words by length. `lengths` gives the grid's totals, shortest first. */
export function progressByLength(
  lengths: readonly (readonly [letters: number, words: number])[],
  keys: readonly string[],
): Progress[] {
  const totals = new Map<number, number>();
  for (const [length, words] of lengths) {
    const letters = Math.min(length, LONG_WORD_LETTERS);
    totals.set(letters, (totals.get(letters) ?? 0) + words);
  }
  return [...totals].map(([letters, total]) => {
    const found = keys.filter((key) => Math.min(key.length, LONG_WORD_LETTERS) === letters).length;
    // A slur scores but is left out of the totals, so `found` is capped.
    return { letters, found: Math.min(found, total), total };
  });
}
