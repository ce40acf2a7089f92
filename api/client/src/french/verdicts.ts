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
      return "Des lettres seulement : ni tiret ni apostrophe";
    case "late":
      return `Trop tard pour ${word}`;
  }
}
