import { type PlayContext, PlayScreen } from "../play/play-screen";
import { Clock } from "../server/clock";
import { Connection } from "../server/connection";
import type { Guest } from "../server/guest";
import type { ArenaSnapshot, Round } from "../server/protocol";
import { isTransient, RETRY_MS } from "../server/reply";
import { button, html } from "../ui/dom";
import { actionNotice, errorNotice, waitingNotice } from "../ui/notice";
import { warnWhenOffline } from "../ui/offline-banner";
import { Screens } from "../ui/screens";
import { resultsPage } from "../ui/urls";
import { BreakScreen } from "./break-screen";
import { IdleDetector } from "./idle-detector";

/** Runs the arena's page: waits for a round, plays it, shows its results, and starts again. */
export class Arena {
  readonly #context: PlayContext;
  readonly #screens: Screens;
  /** Holds a link to the last results when the next round starts before they were shown. */
  readonly #lastResultsSlot: HTMLElement;
  readonly #idleDetector = new IdleDetector(document);
  #nextRoundAt: number | null = null;
  #paused = false;
  /**
   * Counts the starts, closes and pauses received, to detect a snapshot that one of them outdated.
   */
  #eventCount = 0;

  constructor(me: Guest, main: HTMLElement, lastResultsSlot: HTMLElement) {
    const connection = new Connection(me);
    this.#context = { me, connection, clock: new Clock(), ranked: true };
    this.#screens = new Screens(main);
    this.#lastResultsSlot = lastResultsSlot;

    connection.onRejoinNeeded(() => this.refresh());
    connection.on("round.started", (round) => this.#onStart(round));
    connection.on("round.closed", ({ round_id }) => this.#onClose(round_id));
    connection.on("round.settled", ({ round_id }) => {
      this.#screens.current(BreakScreen, round_id)?.results.refresh();
    });
    connection.on("arena.paused", ({ paused }) => this.#onPause(paused));
    connection.on("arena.scheduled", ({ next_round_at }) => {
      this.#nextRoundAt = next_round_at;
      this.#screens.current(BreakScreen)?.countDownTo(next_round_at);
    });
    warnWhenOffline(connection, main);
  }

  enter(): void {
    this.#idleDetector.reset();
    this.#showWaiting();
    this.#context.connection.open();
  }

  refresh(): void {
    if (this.#context.connection.connected) void this.#join();
  }

  async #join(): Promise<void> {
    const { connection, clock } = this.#context;
    // The clock is synced first, so that a timer never shows the device's own time.
    await clock.sync(connection);
    const eventCount = this.#eventCount;
    const snapshot = await connection.request("arena.join", {});
    const again = () => this.refresh();
    if (!connection.connected) return;
    // An event that arrived during the request may be newer than the snapshot, so join again.
    if (eventCount !== this.#eventCount) again();
    else if (snapshot.ok) this.#applySnapshot(snapshot);
    else if (isTransient(snapshot.error)) setTimeout(again, RETRY_MS);
    else this.#screens.showElement(errorNotice(snapshot.error, again));
  }

  #applySnapshot(snapshot: ArenaSnapshot): void {
    const lastRoundId = snapshot.round?.round_id ?? snapshot.last_round_id;
    this.#nextRoundAt = snapshot.next_round_at;
    this.#paused = snapshot.paused;
    if (snapshot.round?.state === "running")
      this.#showRound(snapshot.round).applySnapshot(snapshot);
    else if (lastRoundId) this.#showBreak(lastRoundId);
    else this.#showWaiting();
  }

  #onStart(round: Round): void {
    this.#eventCount++;
    // After a very short break, the next start can come before the last close.
    if (this.#idleDetector.idle && !this.#screens.current(PlayScreen, round.round_id)) {
      this.#leaveAsIdle();
      return;
    }
    this.#idleDetector.roundStarted(round.round_id);
    this.#nextRoundAt = null;
    this.#showRound(round);
    void this.#context.clock.sync(this.#context.connection);
  }

  #onClose(roundId: string): void {
    this.#eventCount++;
    if (!this.#screens.current(PlayScreen, roundId)) return;
    if (this.#idleDetector.idle) this.#leaveAsIdle();
    else this.#showBreak(roundId, { justClosed: true });
  }

  #onPause(paused: boolean): void {
    this.#eventCount++;
    this.#paused = paused;
    this.#nextRoundAt = null;
    const { roundId } = this.#screens;
    if (!roundId) this.#showWaiting();
    else if (this.#screens.current(BreakScreen)) this.#showBreak(roundId);
  }

  #showWaiting(): void {
    const trainingLink = html(
      "a",
      { class: "button primary", href: "/entrainement" },
      "M’entraîner",
    );
    this.#screens.showElement(
      this.#paused
        ? actionNotice(
            "STOP",
            "L’arène est en pause",
            "Ta grille arrivera ici dès la reprise.",
            trainingLink,
          )
        : waitingNotice("On secoue les dés…", "Ta grille arrive dans un instant."),
    );
  }

  #showRound(round: Round): PlayScreen {
    const { roundId } = this.#screens;
    if (roundId && roundId !== round.round_id) {
      const unread = !this.#screens.current(BreakScreen)?.results.shown;
      const resultsLink = html(
        "a",
        { href: resultsPage(roundId), target: "_blank" },
        "Derniers résultats",
      );
      this.#lastResultsSlot.replaceChildren(unread ? resultsLink : "");
    }
    return this.#screens.show(
      PlayScreen,
      round.round_id,
      (signal) => new PlayScreen(round, this.#context, signal),
    );
  }

  #showBreak(roundId: string, { justClosed = false } = {}): void {
    this.#lastResultsSlot.replaceChildren();
    this.#screens
      .show(
        BreakScreen,
        roundId,
        (signal) => new BreakScreen(roundId, this.#context.clock, signal, justClosed),
      )
      .countDownTo(this.#paused ? "paused" : this.#nextRoundAt);
  }

  #leaveAsIdle(): void {
    this.#context.connection.close();
    this.#lastResultsSlot.replaceChildren();
    const back = button({ class: "button primary" }, () => this.enter(), "Je reviens jouer");
    const why = "Deux manches sans un geste : l’arène continue sans toi.";
    this.#screens.showElement(actionNotice("ZZZ", "Toujours là ?", why, back));
    back.focus();
  }
}
