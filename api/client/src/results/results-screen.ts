import type { Round } from "../server/protocol";
import { isTransient, type Refusal, type Reply } from "../server/reply";
import { readRound, readSolution, type SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { errorNotice } from "../ui/notice";
import { shareKeyInUrl } from "../ui/urls";
import { headline } from "./header";
import { type ModeSummary, resultsLayout } from "./layout";
import { RESULTS_NOTICES } from "./notices";

const POLL_MS = 2500;
const SLOW_MS = 6000;

export type Summarize = (round: SettledRound, signal: AbortSignal) => Promise<Reply<ModeSummary>>;

/** The summary of a mode that keeps the usual headline. */
export function defaultSummary(round: SettledRound, ...parts: Node[]): Promise<Reply<ModeSummary>> {
  return Promise.resolve({ ok: true, headline: headline(round), parts });
}

interface Options {
  summarize?: Summarize | undefined;
  /**
   * Delays the first request until `refresh` or the next poll, since a whole arena asking at once
   * would slow the settlement.
   */
  justClosed?: boolean;
}

/**
 * Shows a round's results, or a notice of why it can't yet. It polls until the round is settled.
 */
export class ResultsScreen {
  readonly #body = html("div", { class: "report" });
  readonly #announcement = html("p", { class: "spoken", role: "status" });
  readonly element = html("div", { class: "report" }, this.#body, this.#announcement);
  readonly #roundId: string;
  readonly #signal: AbortSignal;
  readonly #summarize: Summarize | undefined;
  readonly #since = performance.now();
  #state: keyof typeof RESULTS_NOTICES | "shown" | null = null;
  #poll: ReturnType<typeof setTimeout> | undefined;
  #loading = Promise.resolve();

  constructor(roundId: string, signal: AbortSignal, { summarize, justClosed }: Options = {}) {
    this.#summarize = summarize;
    this.#roundId = roundId;
    this.#signal = signal;
    this.#wait("loading");
    if (!justClosed) this.refresh();
  }

  get shown(): boolean {
    return this.#state === "shown";
  }

  /**
   * Requests run one after another, so that none is sent once an earlier one has brought the
   * results.
   */
  refresh(): void {
    this.#loading = this.#loading.then(() => this.#load());
  }

  async #load(): Promise<void> {
    clearTimeout(this.#poll);
    if (this.#signal.aborted || this.shown) return;
    const round = await readRound(this.#roundId, shareKeyInUrl());
    if (!round.ok) this.#fail(round.error);
    else if (round.state === "settled") await this.#show(round);
    else if (round.state === "running") this.#wait("running", round);
    else this.#wait(performance.now() - this.#since > SLOW_MS ? "slow" : "loading");
  }

  async #show(round: SettledRound): Promise<void> {
    const [solution, summary] = await Promise.all([
      round.solution_open ? readSolution(this.#roundId, shareKeyInUrl()) : null,
      this.#summarize?.(round, this.#signal) ?? defaultSummary(round),
    ]);
    if (solution?.ok === false) this.#fail(solution.error);
    else if (!summary.ok) this.#fail(summary.error);
    else {
      this.#state = "shown";
      this.#body.replaceChildren(resultsLayout(round, solution?.words ?? [], summary));
      this.#announcement.textContent = summary.headline;
    }
  }

  #fail(error: Refusal): void {
    if (isTransient(error)) this.#wait("away");
    else if (error.code === "unknown_round") this.#enter("unknown");
    else if (error.code === "secret") this.#enter("private");
    else this.#body.replaceChildren(errorNotice(error, () => location.reload()));
  }

  #wait(state: keyof typeof RESULTS_NOTICES, round?: Round): void {
    this.#enter(state, round);
    this.#poll = setTimeout(() => this.refresh(), POLL_MS);
  }

  #enter(state: keyof typeof RESULTS_NOTICES, round?: Round): void {
    if (this.#state === state) return;
    this.#state = state;
    this.#body.replaceChildren(RESULTS_NOTICES[state](round));
  }
}
