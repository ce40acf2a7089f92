/** Runs an errand one at a time. However many calls come meanwhile, it runs once more after. */
export class Relay {
  readonly #errand: () => Promise<void>;
  #wanted = false;
  #busy = false;

  constructor(errand: () => Promise<void>) {
    this.#errand = errand;
  }

  run(): void {
    this.#wanted = true;
    if (!this.#busy) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    while (this.#wanted) {
      this.#wanted = false;
      await this.#errand();
    }
    this.#busy = false;
  }
}
