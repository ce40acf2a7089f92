import { Grid } from "../game/grid";
import { type Call, calls, wordsToCall } from "../game/reveal";
import type { Result, SettledRound } from "../server/protocol";
import { read } from "../server/read";
import type { Reply } from "../server/reply";
import { readRound, readSolution } from "../server/rounds";

/** All that a big screen tells of a settled round. */
export interface Outcome {
  readonly grid: Grid;
  readonly results: readonly Result[];
  readonly calls: readonly Call[];
}

/** Null while the round is not settled. */
export async function readOutcome(roundId: string): Promise<Reply<Outcome> | null> {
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
  const words = wordsToCall(results, solution.words);
  return { ok: true, grid: new Grid(round.grid), results, calls: calls(words) };
}
