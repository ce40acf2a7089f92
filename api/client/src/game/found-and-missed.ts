import type { ResultWord, SolutionWord } from "../server/protocol";
import type { Grid } from "./grid";
import { sortedBy } from "./sorted";

export interface ListedWord extends SolutionWord {
  readonly cancelled?: boolean;
}

/** A grid's words, split by whether one player found them. Each list has its longest first. */
export interface FoundAndMissed {
  readonly found: readonly ListedWord[];
  readonly missedCommon: readonly ListedWord[];
  readonly missedRare: readonly ListedWord[];
}

export function foundAndMissed(
  grid: Grid,
  solution: readonly SolutionWord[],
  own: readonly ResultWord[],
): FoundAndMissed {
  const left = new Map(solution.map((word) => [word.key, word]));
  const found = own.map(({ key, display, spellings, points, cancelled }) => {
    // The solution may still be secret, and never holds a slur.
    const bare = { key, path: grid.findPath(key), lemmas: [], common: false, crude: false };
    const word = left.get(key) ?? bare;
    left.delete(key);
    return { ...word, display, spellings, points, cancelled };
  });
  const missed = [...left.values()];
  return {
    found: found.sort((a, b) => b.key.length - a.key.length),
    missedCommon: missed.filter((word) => word.common),
    missedRare: missed.filter((word) => !word.common),
  };
}

/**
 * Up to `size` words that differ in length and initial as far as they can, with no two forms of one
 * lemma. Longest first.
 */
export function variedSample(words: readonly SolutionWord[], size: number): SolutionWord[] {
  const chosen: SolutionWord[] = [];
  const sameness = ({ key, display, lemmas }: SolutionWord) =>
    4 * chosen.filter((word) => word.key.length === key.length).length +
    2 * chosen.filter((word) => word.key.startsWith(key.charAt(0))).length +
    (lemmas.includes(display) ? 0 : 1);
  let left = words;
  while (chosen.length < size) {
    const [next] = sortedBy(left, sameness);
    if (!next) break;
    chosen.push(next);
    left = left.filter(
      (word) => word !== next && !word.lemmas.some((lemma) => next.lemmas.includes(lemma)),
    );
  }
  return chosen.sort((a, b) => b.key.length - a.key.length);
}
