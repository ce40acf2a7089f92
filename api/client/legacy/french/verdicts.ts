import { fold } from "../game/fold";
import type { WordAnswer } from "../server/protocol";
import { count } from "./numbers";

export function quoted(word: string): string {
  return `« ${word.trim().toLowerCase()} »`;
}

/** A cheer for a long word, or nothing. */
export function praise(key: string): string | null {
  if (key.length >= 8) return "Magnifique !";
  if (key.length === 7) return "Superbe !";
  return key.length === 6 ? "Joli !" : null;
}

const CHARACTER_NAMES: readonly [RegExp, string][] = [
  [/\s/u, "pas d’espace"],
  [/\p{Pd}/u, "pas de tiret"],
  [/['’ʼ‘]/u, "pas d’apostrophe"],
  [/\p{C}/u, "pas de caractère invisible"],
];

/** Names the first character of a word that is not a letter of the game. */
function firstIntruder(typed: string): string {
  const characters = typed.trim().match(/\P{M}\p{M}*/gu) ?? [];
  const intruder = characters.find((character) => !/^[A-Z]+$/.test(fold(character))) ?? typed;
  return CHARACTER_NAMES.find(([kind]) => kind.test(intruder))?.[1] ?? `pas de « ${intruder} »`;
}

export function verdictSentence(answer: WordAnswer, typed: string): string {
  const word = quoted(answer.spellings[0] ?? typed);
  switch (answer.verdict) {
    case "accepted":
      return `${praise(answer.key) ?? ""} ${word} vaut ${count(answer.points, "point")}`.trim();
    case "duplicate":
      return `Tu as déjà trouvé ${word}`;
    case "not_a_word":
      return `${word} n’est pas dans le dictionnaire`;
    case "not_in_grid":
      return `${word} n’est pas dans la grille`;
    case "too_short":
      return "Il faut au moins trois lettres";
    case "not_letters":
      return `Des lettres seulement : ${firstIntruder(typed)}`;
    case "late":
      return `Trop tard pour ${word}`;
  }
}
