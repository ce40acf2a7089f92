// Says how a player did against the hares, and which words would have caught the next one.
import { count } from "../../game/french/numbers";
import { sortedBy } from "../../game/sorted";
import type { SolutionWord } from "../../server/protocol";
import type { HareScore } from "./rivals";

/** This many points are one good word. */
const NEAR_MISS = 3;

export interface HareVerdict {
  readonly headline: string;
  readonly sentence: string;
  /** The nearest hare that finished ahead, and by how much. */
  readonly toCatch: { readonly name: string; readonly gap: number } | null;
}

export function hareVerdict(hares: readonly HareScore[], score: number): HareVerdict {
  const byScore = sortedBy(hares, (hare) => hare.score);
  const beaten = byScore.findLast((hare) => hare.score < score)?.name;
  const tied = byScore.findLast((hare) => hare.score === score)?.name;
  const next = byScore.find((hare) => hare.score > score);
  const feat = tied ? `Tu as fait jeu égal avec ${tied}` : beaten && `Tu as battu ${beaten}`;
  const level = tied && `Ex æquo avec ${tied} !`;
  if (!next) {
    const beatAll = !tied && hares.length > 1;
    const sentence = beatAll ? `${feat}, et tous les autres lièvres.` : `${feat}.`;
    const headline = beatAll ? "Aucun lièvre ne te suit !" : (level ?? `Devant ${beaten} !`);
    return { headline, sentence, toCatch: null };
  }
  const gap = next.score - score;
  const short = `t’a manqué ${count(gap, "point")} pour ${next.name}.`;
  const nearMiss = gap <= NEAR_MISS ? `À un poil de ${next.name} !` : undefined;
  return {
    headline: level ?? nearMiss ?? (beaten ? `Devant ${beaten} !` : `${next.name} a filé !`),
    sentence: feat ? `${feat}, et il ${short}` : `Il ${short}`,
    toCatch: { name: next.name, gap },
  };
}

type Word = Pick<SolutionWord, "key" | "points" | "common">;

/**
 * A few of a hare's words that the player missed, worth more than `gap` if they can be. Common words
 * go first, and the last one is no longer than it need be.
 */
export function wordsToCatchUp<W extends Word>(
  hareWords: readonly W[],
  found: readonly { readonly key: string }[],
  gap: number,
): W[] {
  const left = hareWords
    .filter((word) => !found.some(({ key }) => key === word.key))
    .sort((a, b) => b.points - a.points);
  const chosen: W[] = [];
  let needed = gap + 1;
  while (needed > 0) {
    const pool = left.some(({ common }) => common) ? left.filter(({ common }) => common) : left;
    const word = pool.findLast(({ points }) => points >= needed) ?? pool[0];
    if (!word) break;
    chosen.push(...left.splice(left.indexOf(word), 1));
    needed -= word.points;
  }
  return chosen;
}
