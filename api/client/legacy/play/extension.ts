import type { OwnWord, Snapshot } from "../server/protocol";

/** What a mode adds to the screen of a running round. */
export interface PlayExtension {
  /** A `.panel`, shown where the arena has its leaderboard. */
  readonly panel?: HTMLElement;
  /** A small button, shown in the status bar. */
  readonly control?: HTMLElement;
  /** Called with the server's snapshot after every join. */
  applySnapshot?(snapshot: Snapshot): void;
  /** Called with the words that are new to this screen, and the player's total score. */
  onWordsFound?(words: readonly OwnWord[], score: number): void;
}
