import type { Board } from "../board/board";
import type { Companion } from "../play/extension";
import { Play, type Seat } from "../play/play-screen";
import { type Conclude, Report } from "../results/results-screen";
import { Clock } from "../server/clock";
import { Link } from "../server/connection";
import type { Guest } from "../server/guest";
import type { Round, Wish } from "../server/protocol";
import { isPassing, type Refusal, type Reply, RETRY_MS } from "../server/reply";
import { finishRound, readOpenRounds, startRound } from "../server/rounds";
import { failure, waiting } from "../ui/notice";
import { warnWhenOffline } from "../ui/offline-banner";
import { Screens } from "../ui/screens";
import { finishButton, UNSENT } from "./finish-button";

/** What a companion may use of the round that it goes with. */
export interface Table extends Seat {
  readonly round: Round;
  readonly board: Board;
  readonly until: AbortSignal;
  /** Asks for a new snapshot. */
  readonly refresh: () => void;
}

/** All that sets one solo mode apart from another. */
export interface Flavour {
  readonly accompany?: (table: Table) => Companion | Companion[];
  readonly conclude?: Conclude;
}

/** Runs a player's own rounds on a page: join, play, come back after any fault, then the report. */
export class Solo {
  readonly #me: Guest;
  readonly #seat: Seat;
  readonly #screens: Screens;
  readonly #flavour: Flavour;
  #running: Round | null = null;

  constructor(me: Guest, host: HTMLElement, flavour: Flavour = {}) {
    const link = new Link(me);
    this.#me = me;
    this.#seat = { me, link, clock: new Clock(), ranked: false };
    this.#screens = new Screens(host);
    this.#flavour = flavour;

    link.onReturn(() => void this.#join());
    link.on("round.closed", ({ round_id }) => {
      if (round_id === this.#running?.round_id) this.report(round_id);
    });
    link.on("round.settled", ({ round_id }) => {
      this.#screens.current(Report, round_id)?.refresh();
    });
    warnWhenOffline(link, host);
    // Ahead of the round, whose clock runs from the moment it is asked for.
    link.open();
  }

  /** Shows a screen of the mode's own, such as the one before a round. */
  show(screen: HTMLElement): void {
    this.#running = null;
    this.#screens.notify(screen);
  }

  /** Opens on the round under way that fits, or on the one shown before a reload, or on a prelude. */
  async resume(
    fits: (round: Round) => boolean,
    prelude: HTMLElement,
  ): Promise<Refusal | undefined> {
    const open = await readOpenRounds();
    if (!open.ok) return open.error;
    const underWay = open.rounds.find(fits);
    const shownBefore: unknown = history.state;
    if (underWay) this.play(underWay);
    else if (typeof shownBefore === "string") this.report(shownBefore);
    else this.show(prelude);
  }

  async start(wish: Wish): Promise<Reply<Round>> {
    const round = await startRound(this.#me, wish);
    if (round.ok) this.play(round);
    return round;
  }

  /** Takes up a round that is under way. */
  play(round: Round): void {
    this.show(waiting("On secoue les dés…", "Ta grille arrive dans un instant."));
    this.#running = round;
    history.replaceState(round.round_id, "");
    void this.#join();
  }

  report(roundId: string): void {
    const { conclude } = this.#flavour;
    this.#running = null;
    this.#screens.show(Report, roundId, (until) => new Report(roundId, until, { conclude }));
  }

  async #join(): Promise<void> {
    const { link, clock } = this.#seat;
    const round = this.#running;
    if (!round || !link.connected) return;
    await clock.set(link);
    const snapshot = await link.ask("round.join", { round_id: round.round_id });
    // The news of its close may have overtaken the snapshot.
    if (round !== this.#running) return;
    if (snapshot.ok && snapshot.round?.state === "running") this.#sitAt(round).catchUp(snapshot);
    else if (snapshot.ok || snapshot.error.code === "round_over") this.report(round.round_id);
    else if (isPassing(snapshot.error)) setTimeout(() => void this.#join(), RETRY_MS);
    else this.show(failure(snapshot.error, () => this.play(round)));
  }

  #sitAt(round: Round): Play {
    const refresh = () => void this.#join();
    return this.#screens.show(Play, round.round_id, (until) => {
      const accompany = (board: Board) => [
        ...[
          this.#flavour.accompany?.({ ...this.#seat, round, board, until, refresh }) ?? [],
        ].flat(),
        { control: finishButton(round, () => this.#finish(round), until) },
      ];
      return new Play(round, this.#seat, until, accompany);
    });
  }

  async #finish({ round_id }: Round): Promise<Reply<unknown>> {
    if (this.#screens.current(Play)?.sending) return UNSENT;
    const reply = await finishRound(this.#me, round_id);
    if (reply.ok) this.report(round_id);
    return reply;
  }
}
