import type { Round, SettledRound } from "../server/protocol";
import { isPassing, type Refusal, type Reply } from "../server/reply";
import { readRound, readSolution } from "../server/rounds";
import { html } from "../ui/dom";
import { failure } from "../ui/notice";
import { keyInAddress } from "../ui/urls";
import { headline } from "./header";
import { type Conclusion, results } from "./layout";
import { STATES } from "./notices";

const POLL_MS = 2500;
const SLOW_MS = 6000;

export type Conclude = (round: SettledRound, until: AbortSignal) => Promise<Reply<Conclusion>>;

/** A round's conclusion when its mode has nothing to add. */
export function plainly(round: SettledRound, ...parts: Node[]): Promise<Reply<Conclusion>> {
  return Promise.resolve({ ok: true, headline: headline(round), parts });
}

interface Options {
  conclude?: Conclude | undefined;
  /** The settlement is still to be announced, and a whole arena asking now would only delay it. */
  justClosed?: boolean;
}

/** A round's results, and every state on the way to them. It asks until it has them. */
export class Report {
  readonly #body = html("div", { class: "report" });
  readonly #announcement = html("p", { class: "spoken", role: "status" });
  readonly element = html("div", { class: "report" }, this.#body, this.#announcement);
  readonly #roundId: string;
  readonly #until: AbortSignal;
  readonly #conclude: Conclude | undefined;
  readonly #since = performance.now();
  #state: keyof typeof STATES | "shown" | null = null;
  #poll: ReturnType<typeof setTimeout> | undefined;
  #asking = Promise.resolve();

  constructor(roundId: string, until: AbortSignal, { conclude, justClosed }: Options = {}) {
    this.#conclude = conclude;
    this.#roundId = roundId;
    this.#until = until;
    this.#wait("loading");
    if (!justClosed) this.refresh();
  }

  get shown(): boolean {
    return this.#state === "shown";
  }

  /** One request at a time: the one under way may bring the results, and spare the next. */
  refresh(): void {
    this.#asking = this.#asking.then(() => this.#ask());
  }

  async #ask(): Promise<void> {
    clearTimeout(this.#poll);
    if (this.#until.aborted || this.shown) return;
    const round = await readRound(this.#roundId, keyInAddress());
    if (!round.ok) this.#fail(round.error);
    else if (round.state === "settled") await this.#show(round);
    else if (round.state === "running") this.#wait("running", round);
    else this.#wait(performance.now() - this.#since > SLOW_MS ? "slow" : "loading");
  }

  async #show(round: SettledRound): Promise<void> {
    const [solution, conclusion] = await Promise.all([
      round.solution_open ? readSolution(this.#roundId, keyInAddress()) : null,
      this.#conclude?.(round, this.#until) ?? plainly(round),
    ]);
    if (solution?.ok === false) this.#fail(solution.error);
    else if (!conclusion.ok) this.#fail(conclusion.error);
    else {
      this.#state = "shown";
      this.#body.replaceChildren(results(round, solution?.words ?? [], conclusion));
      this.#announcement.textContent = conclusion.headline;
    }
  }

  #fail(error: Refusal): void {
    if (isPassing(error)) this.#wait("away");
    else if (error.code === "unknown_round") this.#enter("unknown");
    else if (error.code === "secret") this.#enter("private");
    else this.#body.replaceChildren(failure(error, () => location.reload()));
  }

  #wait(state: keyof typeof STATES, round?: Round): void {
    this.#enter(state, round);
    this.#poll = setTimeout(() => this.refresh(), POLL_MS);
  }

  #enter(state: keyof typeof STATES, round?: Round): void {
    if (this.#state === state) return;
    this.#state = state;
    this.#body.replaceChildren(STATES[state](round));
  }
}
