// Orders a round's words for the big screen, which reveals each one and then scores or cancels it.
import type { Player, Result, SolutionWord, Standing } from "../server/protocol";
import type { Path } from "./grid";
import { byName, rank } from "./standings";

export interface RevealedWord {
  readonly display: string;
  readonly letters: number;
  readonly path: Path;
  readonly points: number;
  readonly cancelled: boolean;
  readonly finders: readonly Player[];
}

/** What is revealed at once: one word or, when there are many, a batch of short ones. */
export type RevealStep = readonly RevealedWord[];

const MAX_SINGLES = 36;
const MAX_BATCHES = 8;
const MIN_BATCH_SIZE = 12;

/** Every word that was found: short and shared ones first, so that the best come last. */
export function wordsToReveal(
  results: readonly Result[],
  solution: readonly Pick<SolutionWord, "key" | "path" | "crude">[],
): RevealedWord[] {
  const paths = new Map(solution.filter(({ crude }) => !crude).map(({ key, path }) => [key, path]));
  const words = new Map<string | symbol, RevealedWord>();
  for (const result of results) {
    for (const { key, display, points, cancelled } of result.words) {
      // Crude words are masked, and so are slurs, which the solution leaves out: even those that
      // the screen's owner found. Two masks that the server sent may hide different words.
      const path = paths.get(key);
      const id = key.includes("*") ? Symbol() : key;
      words.set(id, {
        display: path ? display : "*".repeat(key.length),
        letters: key.length,
        path: path ?? [],
        points,
        cancelled,
        finders: [...(words.get(id)?.finders ?? []), result],
      });
    }
  }
  return [...words.values()].sort(
    (a, b) =>
      a.letters - b.letters ||
      b.finders.length - a.finders.length ||
      a.display.localeCompare(b.display, "fr"),
  );
}

/** Splits the words into a bounded number of steps, by batching the first of them. */
export function revealSteps(words: readonly RevealedWord[]): RevealStep[] {
  const short = words.slice(0, -MAX_SINGLES);
  const batches = Math.min(MAX_BATCHES, Math.floor(short.length / MIN_BATCH_SIZE));
  const edge = (batch: number) => Math.round((batch * short.length) / batches);
  return [
    ...Array.from({ length: batches }, (_, batch) => short.slice(edge(batch), edge(batch + 1))),
    ...words.slice(batches ? short.length : 0).map((word) => [word]),
  ];
}

/** The standings once these words are scored. Ties are listed by name, to hide the final order. */
export function standingsAfter(players: readonly Player[], words: RevealStep): Standing[] {
  const scores = new Map<string, number>();
  for (const { finders, points } of words.filter((word) => !word.cancelled)) {
    for (const { player_id } of finders)
      scores.set(player_id, (scores.get(player_id) ?? 0) + points);
  }
  return rank(byName(players), ({ player_id }) => scores.get(player_id) ?? 0);
}
