import type { RoomSession } from "../room/room-session";
import { isTransient, RETRY_MS } from "../server/reply";
import { html } from "../ui/dom";
import { errorNotice, waitingNotice } from "../ui/notice";
import { Screens } from "../ui/screens";
import { PodiumScreen } from "./podium-screen";
import { readRevealData, type RevealData } from "./reveal-data";
import { RevealScreen } from "./reveal-screen";

type FirstScreen = "reveal" | "podium";

/** After a round, waits for the settlement, then shows the reveal and the podium in turn. */
export class ResultsSequence {
  readonly element = html("div", { class: "results-sequence" });
  readonly #screens = new Screens(this.element);
  readonly #session: RoomSession;
  readonly #signal: AbortSignal;

  constructor(
    session: RoomSession,
    roundId: string,
    firstScreen: FirstScreen,
    signal: AbortSignal,
  ) {
    this.#session = session;
    this.#signal = signal;
    this.#screens.showElement(waitingNotice("Crayons levés !", "Le décompte va commencer."));
    // Replacing the current screen stops its timers and its keyboard shortcuts.
    signal.addEventListener("abort", () => this.#screens.showElement(html("div")));
    void this.#load(roundId, firstScreen);
  }

  async #load(roundId: string, firstScreen: FirstScreen): Promise<void> {
    const data = await readRevealData(roundId);
    if (this.#signal.aborted) return;
    if (data?.ok) {
      if (firstScreen === "reveal" && data.steps.length) this.#showReveal(data);
      else this.#showPodium(data);
    } else if (!data || isTransient(data.error)) {
      setTimeout(() => void this.#load(roundId, firstScreen), RETRY_MS);
    } else {
      this.#screens.showElement(errorNotice(data.error, () => location.reload()));
    }
  }

  #showReveal(data: RevealData): void {
    this.#screens.show(
      RevealScreen,
      null,
      (signal) => new RevealScreen(data, () => this.#showPodium(data), signal),
    );
  }

  #showPodium(data: RevealData): void {
    const revealAgain = () => this.#showReveal(data);
    this.#screens.show(
      PodiumScreen,
      null,
      (signal) => new PodiumScreen(this.#session, data, revealAgain, signal),
    );
  }
}
