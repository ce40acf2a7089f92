import type { CountedWord, SolutionWord } from "../server/protocol";
import type { Grid } from "./grid";

export interface ReviewedWord extends SolutionWord {
  readonly cancelled?: boolean;
}

/** A grid's words from one player's side, each list with its longest first. */
export interface Review {
  readonly found: readonly ReviewedWord[];
  readonly missedCommon: readonly ReviewedWord[];
  readonly missedRare: readonly ReviewedWord[];
}

export function review(
  grid: Grid,
  solution: readonly SolutionWord[],
  own: readonly CountedWord[],
): Review {
  const left = new Map(solution.map((word) => [word.key, word]));
  const found = own.map(({ key, display, spellings, points, cancelled }) => {
    // While the solution is secret, a word is looked up as it is spelt. An open one leaves out
    // only slurs, which their finder still sees, with no link.
    const lemmas = solution.length ? [] : [display];
    const bare = { key, path: grid.follow(key), spellings, lemmas, common: false };
    const word = left.get(key) ?? bare;
    left.delete(key);
    return { ...word, points, cancelled };
  });
  const missed = [...left.values()];
  return {
    found: found.sort((a, b) => b.key.length - a.key.length),
    missedCommon: missed.filter((word) => word.common),
    missedRare: missed.filter((word) => !word.common),
  };
}
