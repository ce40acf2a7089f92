const IDLE_ROUNDS = 2;

/** Detects that the player has walked away, so that a forgotten tab leaves the arena. */
export class IdleDetector {
  readonly #startedSinceActivity = new Set<string>();

  constructor(page: EventTarget) {
    for (const activity of ["pointerdown", "keydown", "input", "wheel"]) {
      page.addEventListener(activity, () => this.reset(), { capture: true, passive: true });
    }
  }

  reset(): void {
    this.#startedSinceActivity.clear();
  }

  roundStarted(roundId: string): void {
    this.#startedSinceActivity.add(roundId);
  }

  /** Read this when a round ends, so that only whole rounds count. */
  get idle(): boolean {
    return this.#startedSinceActivity.size >= IDLE_ROUNDS;
  }
}
