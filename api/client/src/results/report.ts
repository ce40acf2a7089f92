import type { SettledRound } from "../server/protocol";
import { isPassing, type Refusal } from "../server/reply";
import { readRound, readSolution } from "../server/rounds";
import { html } from "../ui/dom";
import { failure, halt, waiting } from "../ui/notice";
import { headline, results } from "./results";

const POLL_MS = 2500;
const SLOW_MS = 6000;

const toArena = (label: string) => html("a", { class: "button primary", href: "/arene" }, label);

const STATES = {
  loading: () => waiting("On compte les points…", "Les résultats arrivent."),
  slow: () =>
    waiting(
      "Le décompte prend son temps",
      "Aucun mot n’est perdu : les résultats s’afficheront dès qu’ils seront prêts.",
    ),
  away: () => waiting("Le serveur ne répond pas", "On réessaie dans un instant."),
  running: () =>
    halt(
      "TIC",
      "Cette manche n’est pas finie",
      "Ses résultats s’afficheront ici dès la fin du chrono.",
      toArena("Jouer dans l’arène"),
    ),
  unknown: () =>
    halt(
      "HEIN",
      "Manche introuvable",
      "Le lien est peut-être incomplet, ou il vient d’un autre serveur.",
      toArena("Jouer dans l’arène"),
    ),
};

/** A round's results, and every state on the way to them. It asks until it has them. */
export class Report {
  readonly #body = html("div", { class: "report" });
  readonly #announcement = html("p", { class: "spoken", role: "status" });
  readonly element = html("div", { class: "report" }, this.#body, this.#announcement);
  readonly #roundId: string;
  readonly #until: AbortSignal;
  readonly #since = performance.now();
  #state: keyof typeof STATES | "shown" | null = null;
  #poll: ReturnType<typeof setTimeout> | undefined;

  constructor(roundId: string, until: AbortSignal) {
    this.#roundId = roundId;
    this.#until = until;
    this.#enter("loading");
    void this.refresh();
  }

  get shown(): boolean {
    return this.#state === "shown";
  }

  async refresh(): Promise<void> {
    if (this.#until.aborted || this.shown) return;
    const round = await readRound(this.#roundId);
    if (!round.ok) this.#fail(round.error);
    else if (round.state === "settled") await this.#show(round);
    else if (round.state === "running") this.#wait("running");
    else this.#wait(performance.now() - this.#since > SLOW_MS ? "slow" : "loading");
  }

  async #show(round: SettledRound): Promise<void> {
    const solution = await readSolution(this.#roundId);
    if (!solution.ok && solution.error.code !== "secret") {
      this.#fail(solution.error);
      return;
    }
    // A poll and the news of the settlement may both get here.
    if (this.shown) return;
    this.#state = "shown";
    this.#body.replaceChildren(results(round, solution.ok ? solution.words : []));
    this.#announcement.textContent = headline(round);
  }

  #fail(error: Refusal): void {
    if (isPassing(error)) this.#wait("away");
    else if (error.code === "unknown_round") this.#enter("unknown");
    else if (!this.shown) this.#body.replaceChildren(failure(error, () => location.reload()));
  }

  #wait(state: keyof typeof STATES): void {
    this.#enter(state);
    clearTimeout(this.#poll);
    this.#poll = setTimeout(() => void this.refresh(), POLL_MS);
  }

  #enter(state: keyof typeof STATES): void {
    if (this.shown || this.#state === state) return;
    this.#state = state;
    this.#body.replaceChildren(STATES[state]());
  }
}
