/** Words of this many letters or more are all worth the same, and are counted together. */
export const LONG = 8;

export interface Progress {
  readonly letters: number;
  readonly found: number;
  readonly total: number;
}

/** `lengths` pairs a number of letters with how many words of the grid have it, shortest first. */
export function progressByLength(
  lengths: readonly (readonly [letters: number, words: number])[],
  keys: readonly string[],
): Progress[] {
  const totals = new Map<number, number>();
  for (const [length, words] of lengths) {
    const letters = Math.min(length, LONG);
    totals.set(letters, (totals.get(letters) ?? 0) + words);
  }
  return [...totals].map(([letters, total]) => {
    const found = keys.filter((key) => Math.min(key.length, LONG) === letters).length;
    // A slur scores, but is in no total.
    return { letters, found: Math.min(found, total), total };
  });
}
