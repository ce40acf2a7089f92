// The count as players do it around a table: each word is called, then scored or struck.
import type { Player, Result, SolutionWord, Standing } from "../server/protocol";
import type { Path } from "./grid";
import { byName, rank } from "./standings";

export interface CalledWord {
  readonly display: string;
  readonly letters: number;
  readonly path: Path;
  readonly points: number;
  readonly cancelled: boolean;
  readonly finders: readonly Player[];
}

/** What is called at once: one word or, in a crowd's count, a volley of short ones. */
export type Call = readonly CalledWord[];

const MOST_SINGLES = 36;
const MOST_VOLLEYS = 8;
const SMALLEST_VOLLEY = 12;

/** Every word that was found: short and shared ones first, so that the best come last. */
export function wordsToCall(
  results: readonly Result[],
  solution: readonly Pick<SolutionWord, "key" | "path">[],
): CalledWord[] {
  const paths = new Map(solution.map(({ key, path }) => [key, path]));
  const words = new Map<string | symbol, CalledWord>();
  for (const result of results) {
    for (const { key, display, points, cancelled } of result.words) {
      // Only a slur is missing from the solution. It is masked, even if the screen's owner found it.
      const path = paths.get(key);
      const id = path ? key : Symbol();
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

/** However many words there are, they take a bounded number of calls. */
export function calls(words: readonly CalledWord[]): Call[] {
  const short = words.slice(0, -MOST_SINGLES);
  const volleys = Math.min(MOST_VOLLEYS, Math.floor(short.length / SMALLEST_VOLLEY));
  const edge = (volley: number) => Math.round((volley * short.length) / volleys);
  return [
    ...Array.from({ length: volleys }, (_, volley) => short.slice(edge(volley), edge(volley + 1))),
    ...words.slice(volleys ? short.length : 0).map((word) => [word]),
  ];
}

/** The standings once these words are counted. Nothing in their order hints at the final one. */
export function standingsAfter(players: readonly Player[], words: Call): Standing[] {
  const scores = new Map<string, number>();
  for (const { finders, points } of words.filter((word) => !word.cancelled)) {
    for (const { player_id } of finders)
      scores.set(player_id, (scores.get(player_id) ?? 0) + points);
  }
  return rank(byName(players), ({ player_id }) => scores.get(player_id) ?? 0);
}
