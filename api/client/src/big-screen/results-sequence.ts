import type { Visit } from "../room/room-session";
import { isPassing, RETRY_MS } from "../server/reply";
import { html } from "../ui/dom";
import { failure, waiting } from "../ui/notice";
import { Screens } from "../ui/screens";
import { Finale } from "./podium-screen";
import { type Outcome, readOutcome } from "./reveal-data";
import { Count } from "./reveal-screen";

type Act = "count" | "podium";

/** After a round: the wait for its results, the count, and the podium. */
export class Ceremony {
  readonly element = html("div", { class: "ceremony" });
  readonly #acts = new Screens(this.element);
  readonly #visit: Visit;
  readonly #until: AbortSignal;

  constructor(visit: Visit, roundId: string, opening: Act, until: AbortSignal) {
    this.#visit = visit;
    this.#until = until;
    this.#acts.notify(waiting("Crayons levés !", "Le décompte va commencer."));
    // Replacing the act in hand is what ends its timers and its keys.
    until.addEventListener("abort", () => this.#acts.notify(html("div")));
    void this.#open(roundId, opening);
  }

  async #open(roundId: string, opening: Act): Promise<void> {
    const outcome = await readOutcome(roundId);
    if (this.#until.aborted) return;
    if (outcome?.ok) {
      if (opening === "count" && outcome.calls.length) this.#count(outcome);
      else this.#finale(outcome);
    } else if (!outcome || isPassing(outcome.error)) {
      setTimeout(() => void this.#open(roundId, opening), RETRY_MS);
    } else {
      this.#acts.notify(failure(outcome.error, () => location.reload()));
    }
  }

  #count(outcome: Outcome): void {
    this.#acts.show(Count, null, (until) => new Count(outcome, () => this.#finale(outcome), until));
  }

  #finale(outcome: Outcome): void {
    const recount = () => this.#count(outcome);
    this.#acts.show(Finale, null, (until) => new Finale(this.#visit, outcome, recount, until));
  }
}
