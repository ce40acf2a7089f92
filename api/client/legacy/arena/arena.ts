import type { Level } from "../hares/rivals";
import { type PlayContext, PlayScreen } from "../play/play-screen";
import { connectPlayer } from "../players/connected-player";
import { LastResultsLink } from "../results/last-results-link";
import { defaultSummary, type Summarize } from "../results/results-screen";
import type { Guest } from "../server/guest";
import { Joiner } from "../server/joiner";
import type { ArenaSnapshot, Round } from "../server/protocol";
import { button, html } from "../ui/dom";
import { actionNotice, errorNotice, waitingNotice } from "../ui/notice";
import { Screens } from "../ui/screens";
import { BreakScreen } from "./break-screen";
import { IdleDetector } from "./idle-detector";

/** Enough to load the page again on a slow network. */
const RELOAD_MS = 8000;
/** By this long after a close, the next round is announced unless the arena rests. */
const ANNOUNCED_MS = 500;

/** Runs the arena's page: waits for a round, plays it, shows its results, and starts again. */
export class Arena {
  readonly #context: PlayContext;
  readonly #screens: Screens;
  readonly #joiner: Joiner<ArenaSnapshot>;
  readonly #lastResults: LastResultsLink;
  readonly #idleDetector = new IdleDetector(document);
  #nextRoundAt: number | null = null;
  #paused = false;
  #rating: Level | null;

  constructor(me: Guest, rating: Level | null, main: HTMLElement, lastResultsSlot: HTMLElement) {
    const player = connectPlayer(me, main, () => this.#hasTimeToReload());
    const { connection } = player;
    this.#context = { ...player, ranked: true };
    this.#rating = rating;
    this.#screens = new Screens(main);
    this.#lastResults = new LastResultsLink(lastResultsSlot, "arena", player.outbox);
    this.#joiner = new Joiner(player, {
      join: () => connection.request("arena.join", {}),
      outdatedBy: ["round.started", "round.closed", "arena.paused"],
      onSnapshot: (snapshot) => this.#applySnapshot(snapshot),
      onRefused: (refusal) =>
        this.#screens.showElement(errorNotice(refusal, () => this.#joiner.join())),
    });

    connection.on("round.started", (round) => this.#onStart(round));
    connection.on("round.closed", ({ round_id, crowd }) => this.#onClose(round_id, crowd));

    connection.on("arena.paused", ({ paused }) => this.#onPause(paused));
    connection.on("arena.scheduled", ({ next_round_at }) => {
      this.#nextRoundAt = next_round_at;
      this.#screens.current(BreakScreen)?.countDownTo(next_round_at);
    });
  }

  enter(): void {
    this.#idleDetector.reset();
    this.#showWaiting();
    this.#context.connection.open();
  }

  #hasTimeToReload(): boolean {
    if (this.#screens.current(PlayScreen)) return false;
    return this.#paused || (this.#nextRoundAt ?? 0) - this.#context.clock.now() > RELOAD_MS;
  }

  #applySnapshot(snapshot: ArenaSnapshot): void {
    // A server that has just restarted names no round, and the one on screen is then the last.
    const lastRoundId = snapshot.round?.round_id ?? snapshot.last_round_id ?? this.#screens.roundId;
    this.#nextRoundAt = snapshot.next_round_at;
    this.#paused = snapshot.paused;
    if (snapshot.round?.state === "running")
      this.#showRound(snapshot.round).applySnapshot(snapshot);
    else if (lastRoundId) this.#showBreak(lastRoundId);
    else this.#showWaiting();
  }

  #onStart(round: Round): void {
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

  #onClose(roundId: string, crowd: boolean): void {
    if (!this.#screens.current(PlayScreen, roundId)) return;
    if (this.#idleDetector.idle) this.#leaveAsIdle();
    else this.#showBreak(roundId, { justClosed: true, crowd });
    setTimeout(() => this.#wakeIfResting(), ANNOUNCED_MS);
  }

  /** The arena rests after two rounds with no word, but this player is still at the screen. */
  #wakeIfResting(): void {
    if (this.#screens.current(BreakScreen) && this.#nextRoundAt === null && !this.#paused)
      this.#joiner.join();
  }

  #onPause(paused: boolean): void {
    this.#paused = paused;
    this.#nextRoundAt = null;
    const { roundId } = this.#screens;
    if (!roundId) this.#showWaiting();
    else if (this.#screens.current(BreakScreen)) this.#showBreak(roundId);
  }

  #showWaiting(): void {
    this.#lastResults.showBetweenRounds(null);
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
    this.#lastResults.showDuringRound(round.round_id);
    return this.#screens.show(
      PlayScreen,
      round.round_id,
      (signal) => new PlayScreen(round, { ...this.#context, rating: this.#rating }, signal),
    );
  }

  #showBreak(roundId: string, { justClosed = false, crowd = false } = {}): void {
    this.#lastResults.showBetweenRounds(roundId);
    const summarize: Summarize = (round) => {
      const change = round.me?.rating;
      if (change) this.#rating = { value: change.after, provisional: change.provisional };
      return defaultSummary(round);
    };
    this.#screens
      .show(
        BreakScreen,
        roundId,
        (signal) =>
          new BreakScreen(roundId, this.#context, signal, { justClosed, crowd, summarize }),
      )
      .countDownTo(this.#paused ? "paused" : this.#nextRoundAt);
  }

  #leaveAsIdle(): void {
    this.#context.connection.close();
    this.#lastResults.showBetweenRounds(null);
    const back = button({ class: "button primary" }, () => this.enter(), "Je reviens jouer");
    const why = "Deux manches sans un geste : l’arène continue sans toi.";
    this.#screens.showElement(actionNotice("ZZZ", "Toujours là ?", why, back));
    back.focus();
  }
}
