import { Grid } from "../game/grid";
import { type RevealStep, revealSteps, wordsToReveal } from "../game/reveal";
import type { AskedWords, Result } from "../server/protocol";
import { read } from "../server/read";
import type { Reply } from "../server/reply";
import { readAskedWords, readRound, readSolution, type SettledRound } from "../server/rounds";

/** What the reveal and the podium show of a settled round. */
export interface RevealData {
  readonly grid: Grid;
  readonly results: readonly Result[];
  readonly steps: readonly RevealStep[];
  /** The week's words, if the grid was built around a list. */
  readonly asked: AskedWords | null;
}

/**
 * Loads every page of the results, and the solution. Returns null while the round is not settled.
 */
export async function readRevealData(roundId: string): Promise<Reply<RevealData> | null> {
  const round = await readRound(roundId);
  if (!round.ok) return round;
  if (round.state !== "settled") return null;
  const results = [...round.results];
  for (let { next } = round; next !== null;) {
    const page = await read<SettledRound>(next);
    if (!page.ok) return page;
    results.push(...page.results);
    next = page.next;
  }
  const solution = await readSolution(roundId);
  if (!solution.ok) return solution;
  const asked = round.asked_count ? await readAskedWords(roundId) : null;
  if (asked?.ok === false) return asked;
  const words = wordsToReveal(results, solution.words);
  return {
    ok: true,
    grid: new Grid(round.grid),
    results: results.filter(({ played }) => played),
    steps: revealSteps(words),
    asked,
  };
}
