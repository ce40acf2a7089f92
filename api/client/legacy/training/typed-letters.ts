import { fold } from "../game/fold";

const CELLS = [16, 25];

/** The letters of a typed or pasted text. In a whole grid, the "Qu" of a real die is one cell. */
export function typedLetters(text: string): { letters: string; isWholeGrid: boolean } {
  const letters = fold(text).replace(/[^A-Z]/g, "");
  const whole = [letters, letters.replaceAll("QU", "Q")].find(({ length }) =>
    CELLS.includes(length),
  );
  return { letters: whole ?? letters, isWholeGrid: whole !== undefined };
}
