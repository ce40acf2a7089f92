import { prefersReducedMotion, sleep } from "../ui/motion";
import type { Board } from "./board";

const LETTER_MS = 190;
const BETWEEN_WORDS_MS = 1100;

/** Traces each word once, letter by letter, and ends by showing the first. */
export async function playDemo(board: Board, keys: readonly string[]): Promise<void> {
  const paths = keys.map((key) => board.grid.findPath(key));
  for (const path of prefersReducedMotion() ? [] : paths) {
    await sleep(BETWEEN_WORDS_MS / 2);
    for (const step of path.keys()) {
      board.show(path.slice(0, step + 1));
      await sleep(LETTER_MS);
    }
    board.show(path, "accepted");
    await sleep(BETWEEN_WORDS_MS / 2);
  }
  board.show(paths[0] ?? []);
}
