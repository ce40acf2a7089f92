const QUIET_ROUNDS = 2;

/** Whether anyone is still behind the page. A forgotten tab would keep the arena awake for ever. */
export class Presence {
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

  /** To be asked when a round ends, so that only whole rounds count. */
  get gone(): boolean {
    return this.#startedSinceActivity.size >= QUIET_ROUNDS;
  }
}
