import { signal } from "@preact/signals";

import { CurrentRound } from "../../round/play/play";
import { Joiner } from "../../server/joiner";
import type { ArenaSnapshot, Round, RoundEnd, Tournament } from "../../server/protocol";
import type { Refusal } from "../../server/reply";
import type { Live } from "../../site/live";

/** Enough to load the page again on a slow network. */
const RELOAD_MS = 8000;
/** By this long after a close, the next round is announced unless the arena rests. */
const ANNOUNCED_MS = 500;
/** After this many whole rounds with no sign of the player, a forgotten tab leaves the arena. */
const IDLE_ROUNDS = 2;
/** This close to a tournament, a player who does nothing is waiting for it. */
const EARLY_MS = 20 * 60_000;

interface Between {
  /** The round whose results are shown, with the news of its close if this page heard it. */
  readonly last: { readonly round_id: string; readonly closed?: RoundEnd } | null;
  readonly nextRoundAt: number | null;
  readonly paused: boolean;
  /** Why the page is out of the arena, if it is. */
  readonly away: Refusal | "idle" | null;
}

/** Where the arena stands: it waits for a round, plays it, shows its results, and starts again. */
export class Arena {
  readonly current: CurrentRound;
  readonly between = signal<Between>({ last: null, nextRoundAt: null, paused: false, away: null });
  readonly nextTournament = signal<Tournament | null>(null);
  readonly joiner: Joiner<ArenaSnapshot>;
  readonly #live: Live;
  readonly #startedSinceActivity = new Set<string>();

  constructor(live: Live) {
    const { connection } = live;
    this.#live = live;
    this.current = new CurrentRound(live);
    this.joiner = new Joiner(live, {
      join: () => connection.request("arena.join", {}),
      outdatedBy: ["round.started", "round.closed", "arena.paused"],
      onSnapshot: (snapshot) => this.#applySnapshot(snapshot),
      onRefused: (refusal) => this.#stopPlaying({ away: refusal }),
    });
    connection.on("round.started", (round) => this.#onStart(round));
    connection.on("round.closed", (closed) => this.#onClose(closed));
    connection.on("arena.paused", ({ paused }) => this.#set({ paused, nextRoundAt: null }));
    connection.on("arena.scheduled", (next) => this.#set({ nextRoundAt: next.next_round_at }));
    connection.on("arena.tournament", (news) => (this.nextTournament.value = news.next_tournament));
    for (const activity of ["pointerdown", "keydown", "input", "wheel"])
      document.addEventListener(activity, () => this.#startedSinceActivity.clear(), {
        capture: true,
        passive: true,
      });
  }

  comeBack(): void {
    this.#startedSinceActivity.clear();
    this.#set({ last: null, away: null });
    this.#live.connection.open();
  }

  isBetweenRounds(): boolean {
    const { paused, nextRoundAt } = this.between.peek();
    return (
      !this.current.play.peek() &&
      (paused || (nextRoundAt ?? 0) - this.#live.clock.now() > RELOAD_MS)
    );
  }

  #applySnapshot(snapshot: ArenaSnapshot): void {
    const { round, paused, next_round_at, last_round_id } = snapshot;
    this.nextTournament.value = snapshot.next_tournament;
    this.#set({ paused, nextRoundAt: next_round_at, away: null });
    if (round?.state === "running") {
      this.current.begin(round, snapshot);
      return;
    }
    // A server that has just restarted names no round, and the one on screen is then the last.
    const { last } = this.between.peek();
    const round_id = round?.round_id ?? last_round_id ?? this.current.play.peek()?.round.round_id;
    this.#stopPlaying({ last: round_id && round_id !== last?.round_id ? { round_id } : last });
  }

  #onStart(round: Round): void {
    const awaitedAt = this.nextTournament.peek()?.starts_at ?? Infinity;
    const isEarly = !round.tournament && awaitedAt - this.#live.clock.now() < EARLY_MS;
    // After a very short break, the next start can come before the last close.
    if (!this.current.playOf(round) && this.#leaveIfIdle()) return;
    if (isEarly) this.#startedSinceActivity.clear();
    else this.#startedSinceActivity.add(round.round_id);
    this.#set({ nextRoundAt: null, away: null });
    this.current.begin(round);
    void this.#live.clock.sync(this.#live.connection);
  }

  #onClose(closed: RoundEnd): void {
    if (!this.current.playOf(closed) || this.#leaveIfIdle()) return;
    this.#stopPlaying({ last: { round_id: closed.round_id, closed } });
    // The arena rests after two rounds with no word, but this player is still at the screen.
    setTimeout(() => {
      const { nextRoundAt, paused } = this.between.peek();
      if (!this.current.play.peek() && nextRoundAt === null && !paused) this.joiner.join();
    }, ANNOUNCED_MS);
  }

  #leaveIfIdle(): boolean {
    if (this.#startedSinceActivity.size < IDLE_ROUNDS) return false;
    this.#live.connection.close();
    this.#stopPlaying({ away: "idle" });
    return true;
  }

  #stopPlaying(change: Partial<Between>): void {
    this.#set(change);
    this.current.end();
  }

  #set(change: Partial<Between>): void {
    this.between.value = { ...this.between.peek(), ...change };
  }
}
