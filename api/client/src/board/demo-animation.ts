import { pause, prefersStillness } from "../ui/motion";
import type { Board } from "./board";

const LETTER_MS = 190;
const ADMIRE_MS = 1100;

/** Traces some words once, letter by letter, and rests on the first. */
export async function demonstrate(board: Board, keys: readonly string[]): Promise<void> {
  const paths = keys.map((key) => board.grid.follow(key));
  for (const path of prefersStillness() ? [] : paths) {
    await pause(ADMIRE_MS / 2);
    for (const step of path.keys()) {
      board.show(path.slice(0, step + 1));
      await pause(LETTER_MS);
    }
    board.show(path, "accepted");
    await pause(ADMIRE_MS / 2);
  }
  board.show(paths[0] ?? []);
}
