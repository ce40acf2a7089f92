import type { FoundWord, Snapshot } from "../server/protocol";

/** What a mode adds to the screen of a running round. */
export interface Companion {
  /** A `.panel`, shown where the arena has its leaderboard. */
  readonly panel?: HTMLElement;
  /** A small button, shown beside the gauges. */
  readonly control?: HTMLElement;
  /** After every join. */
  catchUp?(snapshot: Snapshot): void;
  /** The player's words that are new to this screen, and the score that they bring it to. */
  credit?(words: readonly FoundWord[], score: number): void;
}
