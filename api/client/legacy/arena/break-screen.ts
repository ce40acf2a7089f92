import type { PlayContext } from "../play/play-screen";
import { type ResultsOptions, ResultsScreen } from "../results/results-screen";
import { html } from "../ui/dom";
import { resultsPage } from "../ui/urls";

/** Shows the last round's results under a countdown to the next round. */
export class BreakScreen {
  readonly element: HTMLElement;
  readonly #context: PlayContext;
  readonly #countdown = html("p", { role: "timer" });
  #ticking = new AbortController();

  constructor(
    roundId: string,
    context: PlayContext,
    signal: AbortSignal,
    options: Required<ResultsOptions>,
  ) {
    this.#context = context;
    const results = new ResultsScreen(roundId, signal, options);
    results.follow(context.connection, { subscribed: options.justClosed });
    const resultsLink = html("a", { href: resultsPage(roundId) }, "Lire sans chrono");
    const bar = html("div", { class: "next-round" }, this.#countdown, resultsLink);
    this.element = html("div", { class: "break" }, bar, results.element);
    signal.addEventListener("abort", () => this.#ticking.abort());
  }

  countDownTo(nextRoundAt: number | "paused" | null): void {
    this.#ticking.abort();
    this.#ticking = new AbortController();
    const { signal } = this.#ticking;
    const { clock, connection } = this.#context;
    const tick = (seconds: number) => {
      this.#show(seconds);
      if (seconds === 0) connection.expectNews(signal);
    };
    if (nextRoundAt === "paused") this.#countdown.replaceChildren("L’arène est en pause");
    else clock.countDown(nextRoundAt ?? 0, tick, signal);
  }

  #show(seconds: number): void {
    if (seconds === 0) this.#countdown.replaceChildren("La prochaine grille arrive…");
    else this.#countdown.replaceChildren("Prochaine grille dans ", html("b", {}, `${seconds} s`));
  }
}
