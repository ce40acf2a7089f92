import type { Board } from "../board/board";
import type { Mode } from "../french/modes";
import type { PlayExtension } from "../play/extension";
import { type PlayContext, PlayScreen } from "../play/play-screen";
import { connectPlayer } from "../players/connected-player";
import { ResultsScreen, type Summarize } from "../results/results-screen";
import type { Guest } from "../server/guest";
import { Joiner } from "../server/joiner";
import type { NewRound, Round, Snapshot } from "../server/protocol";
import type { Refusal, Reply } from "../server/reply";
import { finishRound, readOpenRounds, startRound } from "../server/rounds";
import { html } from "../ui/dom";
import { errorNotice, waitingNotice } from "../ui/notice";
import { showPageNote } from "../ui/page-note";
import { Screens } from "../ui/screens";
import { resultsPage } from "../ui/urls";
import { finishButton, UNSENT } from "./finish-button";
import { askBeforeReplacing } from "./replace-round-dialog";
import { endedWithoutYou, rememberBegun, takeBegun } from "./unseen-ending";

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
  readonly #joiner: Joiner<Snapshot>;
  #running: Round | null = null;
  /** The last round that the player asked this page to end. */
  #finishedId: string | null = null;
  #note: HTMLElement | null = null;

  constructor(me: Guest, container: HTMLElement, mode: SoloMode = {}) {
    const player = connectPlayer(me, container, () => !this.#running);
    const { connection } = player;
    this.#me = me;
    this.#context = { ...player, ranked: false };
    this.#screens = new Screens(container);
    this.#mode = mode;
    this.#joiner = new Joiner(player, {
      join: () =>
        this.#running && connection.request("round.join", { round_id: this.#running.round_id }),
      outdatedBy: ["round.closed"],
      onSnapshot: (snapshot) => this.#applySnapshot(snapshot),
      onRefused: (refusal) => this.#onRefused(refusal),
    });
    connection.on("round.closed", ({ round_id }) => {
      if (round_id === this.#running?.round_id) this.showResults(round_id);
    });
    // Connect now, because a round's timer starts as soon as the round is requested.
    connection.open();
  }

  /** Shows the screen before a round, with a word on the last one if it ended unseen. */
  showStart(mode: Mode, screen: HTMLElement): void {
    this.show(screen);
    const ended = takeBegun(this.#me, (round) => round.mode === mode);
    if (!ended) return;
    const results = html("a", { href: resultsPage(ended.round_id) }, "Voir ses résultats");
    this.#note = showPageNote(endedWithoutYou(ended), " ", results);
  }

  /** Shows a screen of the mode's own. */
  show(screen: HTMLElement): void {
    this.#running = null;
    this.#note?.remove();
    this.#screens.showElement(screen);
  }

  /**
   * Resumes the open round of `mode`, if it `matches`. If there is none, shows the results of the round played
   * before a reload, or else the start screen.
   */
  async resume(
    mode: Mode,
    startScreen: HTMLElement,
    matches: (round: Round) => boolean = () => true,
  ): Promise<Refusal | undefined> {
    const open = await readOpenRounds();
    if (!open.ok) return open.error;
    const underWay = open.rounds.find((round) => round.mode === mode);
    const shownBefore: unknown = history.state;
    if (underWay && matches(underWay)) this.play(underWay);
    else if (typeof shownBefore === "string") this.showResults(shownBefore);
    else if (underWay) this.show(startScreen);
    else this.showStart(mode, startScreen);
  }

  /** Starts a round, or first asks the player if that would end another. */
  async start(request: NewRound): Promise<Reply<unknown>> {
    const open = await readOpenRounds();
    if (!open.ok) return open;
    const underWay = open.rounds.find(({ mode }) => mode === request.mode);
    // The server resumes an attempt at the daily or at the same challenge, and never replaces it.
    if (!underWay || underWay.mode === "daily" || underWay.challenge === request.code)
      return this.#startNow(request);
    askBeforeReplacing(underWay, () => this.#startNow(request));
    return open;
  }

  async #startNow(request: NewRound): Promise<Reply<Round>> {
    const round = await startRound(this.#me, request);
    if (round.ok) this.play(round);
    return round;
  }

  /** Joins a round that is under way. */
  play(round: Round): void {
    this.show(waitingNotice("On secoue les dés…", "Ta grille arrive dans un instant."));
    this.#running = round;
    history.replaceState(round.round_id, "");
    rememberBegun(this.#me, round);
    this.#joiner.join();
  }

  showResults(roundId: string): void {
    const { summarize } = this.#mode;
    this.#running = null;
    this.#screens.show(ResultsScreen, roundId, (signal) => {
      const results = new ResultsScreen(roundId, signal, { summarize });
      results.follow(this.#context.connection);
      return results;
    });
    // A timer explains itself. A round with none needs a word, unless the player ended it here.
    const ended = takeBegun(this.#me, ({ round_id }) => round_id === roundId);
    if (ended?.ends_at === null && roundId !== this.#finishedId)
      this.#note = showPageNote(endedWithoutYou(ended));
  }

  #applySnapshot(snapshot: Snapshot): void {
    const round = this.#running;
    if (!round) return;
    if (snapshot.round?.state === "running") this.#showRound(round).applySnapshot(snapshot);
    else this.showResults(round.round_id);
  }

  #onRefused(refusal: Refusal): void {
    const round = this.#running;
    if (!round) return;
    if (refusal.code === "round_over") this.showResults(round.round_id);
    else this.show(errorNotice(refusal, () => this.play(round)));
  }

  #showRound(round: Round): PlayScreen {
    const refresh = () => this.#joiner.join();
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
    if (this.#context.outbox.waitingIn(round_id).length) return UNSENT;
    this.#finishedId = round_id;
    const reply = await finishRound(this.#me, round_id);
    if (reply.ok) this.showResults(round_id);
    return reply;
  }
}
