import { batch, signal } from "@preact/signals";

import { type ModeName, MODES } from "../../game/modes";
import { Joiner } from "../../server/joiner";
import type { NewRound, Player, Round, Snapshot } from "../../server/protocol";
import type { Refusal, Reply } from "../../server/reply";
import { request } from "../../server/request";
import type { Live } from "../../site/live";
import { CurrentRound } from "../play/play";
import { type Begun, rememberBegun, takeBegun } from "./unseen-ending";

/** `unseen` is a round that ended while the player was away. */
type Stage =
  | { readonly at: "opening" }
  | { readonly at: "start"; readonly unseen: Begun | undefined }
  | { readonly at: "round"; readonly round: Round; readonly refusal?: Refusal }
  | { readonly at: "results"; readonly roundId: string; readonly unseen: Begun | undefined };

export type Wish = Omit<NewRound, "mode">;

const UNSENT = {
  ok: false,
  error: { code: "unsent", message: "Un mot attend d’être envoyé. Réessaie dans un instant." },
} as const;

/** Runs a page's solo rounds: starts one, joins it again after any fault, and ends it. */
export class Solo {
  readonly stage = signal<Stage>({ at: "opening" });
  /** The open round that a wish would end, until the player has chosen between them. */
  readonly conflict = signal<{ readonly open: Round; readonly wish: Wish } | null>(null);
  readonly current: CurrentRound;
  readonly joiner: Joiner<Snapshot>;
  readonly mode: NewRound["mode"];
  readonly #live: Live;
  readonly #me: Player;
  #lastStart: Promise<Reply<unknown>> | undefined;
  /** The last round that the player asked this page to end. */
  #finishedId: string | null = null;

  constructor(live: Live, me: Player, mode: NewRound["mode"]) {
    const { connection } = live;
    [this.#live, this.#me, this.mode] = [live, me, mode];
    this.current = new CurrentRound(live);
    this.joiner = new Joiner(live, {
      join: () =>
        this.#round && connection.request("round.join", { round_id: this.#round.round_id }),
      outdatedBy: ["round.closed"],
      onSnapshot: (snapshot) => this.#applySnapshot(snapshot),
      onRefused: (refusal) => this.#onRefused(refusal),
    });
    connection.on("round.closed", ({ round_id }) => {
      if (round_id === this.#round?.round_id) this.showResults(round_id);
    });
  }

  isBetweenRounds(): boolean {
    return !this.#round;
  }

  /** The round of this page's mode, among the player's open ones. */
  ownAmong<R extends { readonly mode: ModeName }>(rounds: readonly R[]): R | undefined {
    return rounds.find(({ mode }) => mode === this.mode);
  }

  /** With a round under way elsewhere, the one that this browser remembers has not ended. */
  showStart(isUnderWay: boolean): void {
    const unseen = takeBegun(this.#me, ({ mode }) => !isUnderWay && mode === this.mode);
    this.#show({ at: "start", unseen });
  }

  /** Starts a round, or first asks the player if that would end another. */
  async start(wish: Wish = {}, cancelled?: AbortSignal): Promise<Reply<unknown>> {
    // A cancelled grid that is still being built would end this one when it came.
    await this.#lastStart;
    const reply = await request("GET /me/open-rounds", {});
    if (!reply.ok || cancelled?.aborted) return reply;
    const open = this.ownAmong(reply.rounds);
    if (!open || MODES[this.mode].resumes?.(open, wish)) return this.startNow(wish, cancelled);
    this.conflict.value = { open, wish };
    return reply;
  }

  startNow(wish: Wish, cancelled?: AbortSignal): Promise<Reply<unknown>> {
    const body = { mode: this.mode, ...wish };
    return (this.#lastStart = request("POST /rounds", { body }).then((round) => {
      if (!round.ok) return round;
      // A timer that has started cannot be taken back, and may be that of an only attempt.
      if (cancelled?.aborted && round.ends_at === null) return finish(round);
      this.play(round);
      return round;
    }));
  }

  /** Joins a round that is under way. */
  play(round: Round): void {
    this.#show({ at: "round", round });
    history.replaceState(round.round_id, "");
    rememberBegun(this.#me, round);
    this.joiner.join();
  }

  async finish(round: Round): Promise<Reply<unknown>> {
    if (this.#live.outbox.waitingIn(round.round_id).length) return UNSENT;
    this.#finishedId = round.round_id;
    const reply = await finish(round);
    if (reply.ok && this.#round?.round_id === round.round_id) this.showResults(round.round_id);
    return reply;
  }

  showResults(roundId: string): void {
    const begun = takeBegun(this.#me, ({ round_id }) => round_id === roundId);
    // A timer explains itself. A round with none needs a word, unless the player ended it here.
    const needsAWord = begun?.ends_at === null && roundId !== this.#finishedId;
    this.#show({ at: "results", roundId, unseen: needsAWord ? begun : undefined });
  }

  get #round(): Round | null {
    const stage = this.stage.peek();
    return stage.at === "round" && !stage.refusal ? stage.round : null;
  }

  #applySnapshot(snapshot: Snapshot): void {
    const round = this.#round;
    if (!round) return;
    if (snapshot.round?.state === "running") this.current.begin(round, snapshot);
    else this.showResults(round.round_id);
  }

  #onRefused(refusal: Refusal): void {
    const round = this.#round;
    if (!round) return;
    if (refusal.code === "round_over") this.showResults(round.round_id);
    else this.#show({ at: "round", round, refusal });
  }

  #show(stage: Stage): void {
    batch(() => {
      this.current.end();
      this.stage.value = stage;
    });
  }
}

const finish = ({ round_id }: Round) => request("POST /rounds/{round_id}/finish", { round_id });
