import { ResultsScreen } from "../results/results-screen";
import type { Clock } from "../server/clock";
import { html } from "../ui/dom";
import { resultsPage } from "../ui/urls";

/** Shows the last round's results under a countdown to the next round. */
export class BreakScreen {
  readonly element: HTMLElement;
  readonly results: ResultsScreen;
  readonly #clock: Clock;
  readonly #countdown = html("p", { role: "timer" });
  #ticking = new AbortController();

  constructor(roundId: string, clock: Clock, signal: AbortSignal, justClosed: boolean) {
    this.#clock = clock;
    this.results = new ResultsScreen(roundId, signal, { justClosed });
    const resultsLink = html("a", { href: resultsPage(roundId) }, "Lire sans chrono");
    const bar = html("div", { class: "next-round" }, this.#countdown, resultsLink);
    this.element = html("div", { class: "break" }, bar, this.results.element);
    signal.addEventListener("abort", () => this.#ticking.abort());
  }

  countDownTo(nextRoundAt: number | "paused" | null): void {
    this.#ticking.abort();
    this.#ticking = new AbortController();
    const { signal } = this.#ticking;
    if (nextRoundAt === "paused") this.#countdown.replaceChildren("L’arène est en pause");
    else this.#clock.countDown(nextRoundAt ?? 0, (seconds) => this.#show(seconds), signal);
  }

  #show(seconds: number): void {
    if (seconds === 0) this.#countdown.replaceChildren("La prochaine grille arrive…");
    else this.#countdown.replaceChildren("Prochaine grille dans ", html("b", {}, `${seconds} s`));
  }
}
