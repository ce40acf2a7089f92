import type { Board } from "../board/board";
import type { PlayExtension } from "../play/extension";
import { type PlayContext, PlayScreen } from "../play/play-screen";
import { ResultsScreen, type Summarize } from "../results/results-screen";
import { Clock } from "../server/clock";
import { Connection } from "../server/connection";
import type { Guest } from "../server/guest";
import type { NewRound, Round } from "../server/protocol";
import { isTransient, type Refusal, type Reply, RETRY_MS } from "../server/reply";
import { finishRound, readOpenRounds, startRound } from "../server/rounds";
import { errorNotice, waitingNotice } from "../ui/notice";
import { warnWhenOffline } from "../ui/offline-banner";
import { Screens } from "../ui/screens";
import { finishButton, UNSENT } from "./finish-button";

/** What a mode's extensions may use of the running round. */
export interface SoloContext extends PlayContext {
  readonly round: Round;
  readonly board: Board;
  readonly signal: AbortSignal;
  /** Asks for a new snapshot. */
  readonly refresh: () => void;
}

/** What a solo mode adds to the play screen and to the results. */
export interface SoloMode {
  readonly extensions?: (context: SoloContext) => PlayExtension | PlayExtension[];
  readonly summarize?: Summarize;
}

/** Runs a page's solo rounds: joins one, joins it again after any fault, then shows its results. */
export class SoloSession {
  readonly #me: Guest;
  readonly #context: PlayContext;
  readonly #screens: Screens;
  readonly #mode: SoloMode;
  #running: Round | null = null;

  constructor(me: Guest, host: HTMLElement, mode: SoloMode = {}) {
    const connection = new Connection(me);
    this.#me = me;
    this.#context = { me, connection, clock: new Clock(), ranked: false };
    this.#screens = new Screens(host);
    this.#mode = mode;

    connection.onRejoinNeeded(() => void this.#join());
    connection.on("round.closed", ({ round_id }) => {
      if (round_id === this.#running?.round_id) this.showResults(round_id);
    });
    connection.on("round.settled", ({ round_id }) => {
      this.#screens.current(ResultsScreen, round_id)?.refresh();
    });
    warnWhenOffline(connection, host);
    // Connect now, because a round's timer starts as soon as the round is requested.
    connection.open();
  }

  /** Shows a screen of the mode's own, such as the one before a round. */
  show(screen: HTMLElement): void {
    this.#running = null;
    this.#screens.showElement(screen);
  }

  /**
   * Resumes the open round that `matches`. If there is none, shows the results of the round played
   * before a reload, or else the start screen.
   */
  async resume(
    matches: (round: Round) => boolean,
    startScreen: HTMLElement,
  ): Promise<Refusal | undefined> {
    const open = await readOpenRounds();
    if (!open.ok) return open.error;
    const underWay = open.rounds.find(matches);
    const shownBefore: unknown = history.state;
    if (underWay) this.play(underWay);
    else if (typeof shownBefore === "string") this.showResults(shownBefore);
    else this.show(startScreen);
  }

  async start(request: NewRound): Promise<Reply<Round>> {
    const round = await startRound(this.#me, request);
    if (round.ok) this.play(round);
    return round;
  }

  /** Joins a round that is under way. */
  play(round: Round): void {
    this.show(waitingNotice("On secoue les dés…", "Ta grille arrive dans un instant."));
    this.#running = round;
    history.replaceState(round.round_id, "");
    void this.#join();
  }

  showResults(roundId: string): void {
    const { summarize } = this.#mode;
    this.#running = null;
    this.#screens.show(
      ResultsScreen,
      roundId,
      (signal) => new ResultsScreen(roundId, signal, { summarize }),
    );
  }

  async #join(): Promise<void> {
    const { connection, clock } = this.#context;
    const round = this.#running;
    if (!round || !connection.connected) return;
    await clock.sync(connection);
    const snapshot = await connection.request("round.join", { round_id: round.round_id });
    // The round may have closed while the snapshot was on its way.
    if (round !== this.#running) return;
    if (snapshot.ok && snapshot.round?.state === "running")
      this.#showRound(round).applySnapshot(snapshot);
    else if (snapshot.ok || snapshot.error.code === "round_over") this.showResults(round.round_id);
    else if (isTransient(snapshot.error)) setTimeout(() => void this.#join(), RETRY_MS);
    else this.show(errorNotice(snapshot.error, () => this.play(round)));
  }

  #showRound(round: Round): PlayScreen {
    const refresh = () => void this.#join();
    return this.#screens.show(PlayScreen, round.round_id, (signal) => {
      const extensions = (board: Board) => [
        ...[
          this.#mode.extensions?.({ ...this.#context, round, board, signal, refresh }) ?? [],
        ].flat(),
        { control: finishButton(round, () => this.#finish(round), signal) },
      ];
      return new PlayScreen(round, this.#context, signal, extensions);
    });
  }

  async #finish({ round_id }: Round): Promise<Reply<unknown>> {
    if (this.#screens.current(PlayScreen)?.hasPendingWords) return UNSENT;
    const reply = await finishRound(this.#me, round_id);
    if (reply.ok) this.showResults(round_id);
    return reply;
  }
}
