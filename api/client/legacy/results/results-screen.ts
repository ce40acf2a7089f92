import { ratingRetryDelay } from "../ratings/retry-delay";
import type { Connection } from "../server/connection";
import { followResults } from "../server/follow-results";
import type { HaresWords, Round, Solution } from "../server/protocol";
import { isTransient, type Refusal, type Reply } from "../server/reply";
import { readHareWords, readRound, readSolution, type SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { errorNotice } from "../ui/notice";
import { shareKeyInUrl } from "../ui/urls";
import { featuredResult, headline, racedHares } from "./header";
import { type ModeSummary, resultsSummary, resultsWords } from "./layout";
import { RESULTS_NOTICES } from "./notices";

const POLL_MS = 2500;
/** A crowd is sent its results, and asks only if they never come. */
const CROWD_POLL_MS = 15_000;
const SLOW_MS = 6000;

export type Summarize = (round: SettledRound, signal: AbortSignal) => Promise<Reply<ModeSummary>>;

/** The summary of a mode that keeps the usual headline. */
export function defaultSummary(round: SettledRound, ...parts: Node[]): Promise<Reply<ModeSummary>> {
  return Promise.resolve({ ok: true, headline: headline(round), parts });
}

export interface ResultsOptions {
  summarize?: Summarize | undefined;
  /**
   * Delays the first request until the settlement's news or the next poll, since a whole arena asking at once
   * would slow the settlement.
   */
  justClosed?: boolean;
  /** Whether the round's close promised a `round.report`. */
  crowd?: boolean;
}

/**
 * Shows a round's results, or a notice of why it can't yet. It polls until the round is settled, and
 * `follow` keeps it true after that.
 */
export class ResultsScreen {
  readonly #body = html("div", { class: "report" });
  readonly #announcement = html("p", { class: "spoken", role: "status" });
  readonly element = html("div", { class: "report" }, this.#body, this.#announcement);
  readonly #roundId: string;
  readonly #signal: AbortSignal;
  readonly #summarize: Summarize | undefined;
  readonly #crowd: boolean;
  readonly #since = performance.now();
  #state: keyof typeof RESULTS_NOTICES | "shown" | null = null;
  #poll: ReturnType<typeof setTimeout> | undefined;
  #latestLoad = 0;
  /** Once it has been read, or sent to a crowd. */
  #solution: Reply<Solution> | Promise<Reply<Solution>> | null = null;
  #hareWords: (HaresWords & { ok: true }) | null = null;
  #ratingAttempts = 0;
  /** What is drawn, as text, so that a reading that brings nothing new redraws nothing. */
  #drawnReport: string | null = null;
  #drawnWords: string | null = null;

  constructor(
    roundId: string,
    signal: AbortSignal,
    { summarize, justClosed, crowd = false }: ResultsOptions = {},
  ) {
    this.#summarize = summarize;
    this.#roundId = roundId;
    this.#signal = signal;
    this.#crowd = crowd;
    this.#wait("loading");
    if (!justClosed) void this.#load();
  }

  /** Shows the settlement as soon as it is made, and then every disqualification and rename. */
  follow(connection: Connection, { subscribed = false } = {}): void {
    const reload = (revised: boolean) => {
      // The change may be on a later page of the ranking.
      if (revised) this.#drawnReport = null;
      void this.#load();
    };
    const onReport = (report: SettledRound) => {
      clearTimeout(this.#poll);
      void this.#show(report, ++this.#latestLoad);
    };
    const onSolution = (solution: Promise<Solution>) => {
      this.#solution = solution.then((words) => ({ ok: true, ...words }));
    };
    const options = { key: shareKeyInUrl(), subscribed, signal: this.#signal };
    followResults(connection, this.#roundId, reload, { ...options, onReport, onSolution });
  }

  /** The latest call wins, so that a request lost on a dead network holds up nothing. */
  async #load(): Promise<void> {
    clearTimeout(this.#poll);
    if (this.#signal.aborted) return;
    const load = ++this.#latestLoad;
    const round = await readRound(this.#roundId, shareKeyInUrl());
    if (load !== this.#latestLoad) return;
    if (!round.ok) this.#fail(round.error);
    else if (round.state === "settled") await this.#show(round, load);
    else if (round.state === "running") this.#wait("running", round);
    else this.#wait(performance.now() - this.#since > SLOW_MS ? "slow" : "loading");
  }

  async #show(round: SettledRound, load: number): Promise<void> {
    if (round.rating_due && round.me?.played) {
      const delay = ratingRetryDelay(this.#ratingAttempts++, round.players);
      this.#poll = setTimeout(() => void this.#load(), delay);
    }
    const report = JSON.stringify({ ...round, server_time: null });
    if (this.#state === "shown" && report === this.#drawnReport) return;
    const [solution, hareWords, summary] = await Promise.all([
      round.solution_open ? (this.#solution ?? readSolution(this.#roundId, shareKeyInUrl())) : null,
      racedHares(round) && round.solution_open
        ? (this.#hareWords ?? readHareWords(this.#roundId))
        : null,
      this.#summarize?.(round, this.#signal) ?? defaultSummary(round),
    ]);
    if (load !== this.#latestLoad) return;
    if (solution?.ok === false) this.#fail(solution.error);
    else if (!summary.ok) this.#fail(summary.error);
    else {
      this.#solution = solution;
      // The results can do without these.
      this.#hareWords = hareWords?.ok ? hareWords : null;
      this.#drawnReport = report;
      this.#draw(round, solution?.words ?? [], summary);
    }
  }

  /** The word lists stay as the reader left them, unless their words have changed. */
  #draw(round: SettledRound, solution: Solution["words"], summary: ModeSummary): void {
    const hareWords = this.#hareWords?.hares ?? [];
    const words = JSON.stringify([featuredResult(round)?.words, round.solution_open]);
    const top = resultsSummary(round, solution, hareWords, summary, this.#signal);
    const oldTop = words === this.#drawnWords && this.#body.querySelector(".summary");
    if (oldTop) oldTop.replaceWith(top);
    else
      this.#body.replaceChildren(
        html("div", { class: "results" }, top, resultsWords(round, solution)),
      );
    this.#state = "shown";
    this.#drawnWords = words;
    if (this.#announcement.textContent !== summary.headline)
      this.#announcement.textContent = summary.headline;
  }

  #fail(error: Refusal): void {
    if (isTransient(error)) this.#wait("away");
    else if (error.code === "unknown_round") this.#enter("unknown");
    else if (error.code === "secret") this.#enter("private");
    else this.#body.replaceChildren(errorNotice(error, () => location.reload()));
  }

  #wait(state: keyof typeof RESULTS_NOTICES, round?: Round): void {
    // Results that are on screen stay there while a newer reading is tried.
    if (this.#state !== "shown") this.#enter(state, round);
    this.#poll = setTimeout(() => void this.#load(), this.#crowd ? CROWD_POLL_MS : POLL_MS);
  }

  #enter(state: keyof typeof RESULTS_NOTICES, round?: Round): void {
    if (this.#state === state) return;
    this.#state = state;
    this.#body.replaceChildren(RESULTS_NOTICES[state](round));
  }
}
