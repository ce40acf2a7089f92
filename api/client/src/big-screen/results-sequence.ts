import type { RoomSession } from "../room/room-session";
import { followResults } from "../server/follow-results";
import { isTransient, RETRY_MS } from "../server/reply";
import { html } from "../ui/dom";
import { errorNotice, waitingNotice } from "../ui/notice";
import { Screens } from "../ui/screens";
import { PodiumScreen } from "./podium-screen";
import { readRevealData, type RevealData } from "./reveal-data";
import { RevealScreen } from "./reveal-screen";

type Stage = "reveal" | "podium";

/** After a round, waits for the settlement, then shows the reveal and the podium in turn. */
export class ResultsSequence {
  readonly element = html("div", { class: "results-sequence" });
  readonly #screens = new Screens(this.element);
  readonly #session: RoomSession;
  readonly #signal: AbortSignal;
  readonly #roundId: string;
  #showing: Stage;
  /** Whether the podium has been reached, even if the reveal is being played again. */
  #revealed = false;
  #latestLoad = 0;
  #data: RevealData | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(session: RoomSession, roundId: string, firstScreen: Stage, signal: AbortSignal) {
    this.#session = session;
    this.#signal = signal;
    this.#roundId = roundId;
    this.#showing = firstScreen;
    this.#screens.showElement(waitingNotice("Crayons levés !", "Le décompte va commencer."));
    // Replacing the current screen stops its timers and its keyboard shortcuts.
    signal.addEventListener("abort", () => this.#screens.showElement(html("div")));
    followResults(session.connection, roundId, () => void this.#load(), { signal });
    // After each update, in case the room did not hear it the first time.
    session.subscribe(() => this.#endSuspense(), signal);
    void this.#load();
  }

  async #load(): Promise<void> {
    clearTimeout(this.#retry);
    const load = ++this.#latestLoad;
    const data = await readRevealData(this.#roundId);
    if (this.#signal.aborted || load !== this.#latestLoad) return;
    if (data?.ok) {
      if (JSON.stringify(data.results) === JSON.stringify(this.#data?.results)) return;
      this.#data = data;
      this.#show(data.steps.length ? this.#showing : "podium");
    } else if (!data || isTransient(data.error)) {
      this.#retry = setTimeout(() => void this.#load(), RETRY_MS);
    } else {
      this.#screens.showElement(errorNotice(data.error, () => location.reload()));
    }
  }

  #show(screen: Stage): void {
    const data = this.#data;
    if (!data) return;
    this.#showing = screen;
    if (screen === "reveal") {
      const reveal = this.#screens.current(RevealScreen);
      if (reveal) reveal.revise(data);
      else
        this.#screens.replace(
          null,
          (signal) => new RevealScreen(data, () => this.#show("podium"), signal),
        );
    } else {
      const revealAgain = () => this.#show("reveal");
      this.#screens.replace(
        null,
        (signal) => new PodiumScreen(this.#session, data, revealAgain, signal),
      );
      this.#revealed = true;
      this.#endSuspense();
    }
  }

  /** Tells the room that the count is over, so that the phones show the results and the totals. */
  #endSuspense(): void {
    const { room, connection, code } = this.#session;
    if (this.#revealed && room?.revealing)
      void connection.request("room.revealed", { code, round_id: this.#roundId });
  }
}
