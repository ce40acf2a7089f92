import { followFinalStandings } from "../match/follow-final-standings";
import { hasAllItsRounds } from "../match/wording";
import type { RoomSession } from "../room/room-session";
import { followResults } from "../server/follow-results";
import type { MatchStandings } from "../server/protocol";
import { isTransient, RETRY_MS } from "../server/reply";
import { html } from "../ui/dom";
import { errorNotice, waitingNotice } from "../ui/notice";
import { Screens } from "../ui/screens";
import { CeremonyScreen } from "./ceremony-screen";
import { PodiumScreen } from "./podium-screen";
import { readRevealData, type RevealData } from "./reveal-data";
import { RevealScreen } from "./reveal-screen";
import { shortcutButton } from "./shortcut-button";
import { WeeksWordsScreen } from "./weeks-words-screen";

type Stage = "reveal" | "words" | "standings";

/** After a round, waits for the settlement, then shows the reveal, the week's words and the standings. */
export class ResultsSequence {
  readonly element = html("div", { class: "results-sequence" });
  readonly #screens = new Screens(this.element);
  readonly #session: RoomSession;
  readonly #signal: AbortSignal;
  readonly #roundId: string;
  #showing: Stage;
  /** Whether the standings have been reached, even if the reveal is being played again. */
  #revealed = false;
  #latestLoad = 0;
  #data: RevealData | null = null;
  #finalStandings: MatchStandings | null = null;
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
    followFinalStandings(
      session,
      (match) => {
        this.#finalStandings = match;
        if (this.#showing === "standings") this.#show("standings");
      },
      signal,
    );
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
      this.#show(this.#showing);
    } else if (!data || isTransient(data.error)) {
      this.#retry = setTimeout(() => void this.#load(), RETRY_MS);
    } else {
      this.#screens.showElement(errorNotice(data.error, () => location.reload()));
    }
  }

  /** A stage that has nothing to show gives way to the next. */
  #show(stage: Stage): void {
    const data = this.#data;
    if (!data) return;
    this.#showing = stage;
    if (stage === "reveal") this.#showReveal(data);
    else if (stage === "words") this.#showWeeksWords(data);
    else this.#showStandings(data);
  }

  #showReveal(data: RevealData): void {
    const next = () => this.#show("words");
    const reveal = this.#screens.current(RevealScreen);
    if (data.steps.length === 0) next();
    else if (reveal) reveal.revise(data);
    else this.#screens.replace(null, (signal) => new RevealScreen(data, next, signal));
  }

  #showWeeksWords({ asked }: RevealData): void {
    const next = () => this.#show("standings");
    if (asked) this.#screens.replace(null, (signal) => new WeeksWordsScreen(asked, next, signal));
    else next();
  }

  /** After a match's last round, its ceremony takes the place of that round's podium. */
  #showStandings(data: RevealData): void {
    const [session, match] = [this.#session, this.#finalStandings];
    const shortcuts = (signal: AbortSignal) => [
      ...(data.steps.length
        ? [shortcutButton("r", "Revoir le décompte", () => this.#show("reveal"), signal)]
        : []),
      ...(data.asked
        ? [shortcutButton("m", "Revoir les mots", () => this.#show("words"), signal)]
        : []),
    ];
    if (match) {
      const ceremony = this.#screens.replace(
        null,
        (signal) => new CeremonyScreen(session, match, shortcuts(signal), signal),
      );
      ceremony.element.classList.toggle("unveiling", !this.#revealed && !!session.room?.revealing);
      void ceremony.unveiled().then(() => this.#markRevealed());
    } else if (session.room && hasAllItsRounds(session.room)) {
      this.#screens.showElement(waitingNotice("Fin du match !", "On prépare le podium."));
    } else {
      this.#screens.replace(
        null,
        (signal) => new PodiumScreen(session, data, shortcuts(signal), signal),
      );
      this.#markRevealed();
    }
  }

  #markRevealed(): void {
    this.#revealed = true;
    this.#endSuspense();
  }

  /** Tells the room that the count is over, so that the phones show the results and the totals. */
  #endSuspense(): void {
    const { room, connection, code } = this.#session;
    if (this.#revealed && room?.revealing)
      void connection.request("room.revealed", { code, round_id: this.#roundId });
  }
}
