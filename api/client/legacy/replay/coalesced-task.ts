/**
 * Runs a task, never twice at once. All the calls made during a run lead to one more run after it.
 */
export class CoalescedTask {
  readonly #task: () => Promise<void>;
  #wanted = false;
  #busy = false;

  constructor(task: () => Promise<void>) {
    this.#task = task;
  }

  run(): void {
    this.#wanted = true;
    if (!this.#busy) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    while (this.#wanted) {
      this.#wanted = false;
      await this.#task();
    }
    this.#busy = false;
  }
}
