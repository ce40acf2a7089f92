import type { Path } from "../game/grid";
import type { WordAnswer, WordSubmit } from "./protocol";
import { isTransient, type Reply, RETRY_MS } from "./reply";
import type { UnconfirmedWords } from "./unconfirmed-words";

/** How long a word may go without a verdict before it is shown as pending. */
export const PENDING_AFTER_MS = 500;

export interface OutboxListener {
  onPending?(submission: WordSubmit): void;
  /** Called with a verdict, or with a refusal that is final. */
  onReply?(submission: WordSubmit, reply: Reply<WordAnswer>): void;
  onAdded?(submission: WordSubmit): void;
}

type Send = (submission: WordSubmit) => Promise<Reply<WordAnswer>>;

/**
 * Sends a player's words, and retries until each has a verdict, whatever the page shows by then. A
 * word keeps its id, so the server counts it once.
 */
export class Outbox {
  readonly #playerId: string;
  readonly #stored: UnconfirmedWords;
  readonly #send: Send;
  readonly #waiting: Set<WordSubmit>;
  readonly #inFlight = new Set<WordSubmit>();
  readonly #listeners = new Set<OutboxListener>();
  /** It tells a player's pages apart. Ids are stored for good, and those of one page pack well. */
  readonly #prefix = crypto.getRandomValues(new Uint32Array(1))[0]?.toString(16);
  #added = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(playerId: string, stored: UnconfirmedWords, send: Send) {
    this.#playerId = playerId;
    this.#stored = stored;
    this.#send = send;
    this.#waiting = new Set(stored.leftOver(playerId));
  }

  get empty(): boolean {
    return this.#waiting.size === 0;
  }

  waitingIn(roundId: string): WordSubmit[] {
    return [...this.#waiting].filter(({ round_id }) => round_id === roundId);
  }

  listen(listener: OutboxListener): void {
    this.#listeners.add(listener);
  }

  add(round_id: string, word: string, path: Path | null): void {
    const submission_id = `${this.#prefix}-${++this.#added}`;
    const submission = { round_id, submission_id, word, ...(path && { path }) };
    this.#waiting.add(submission);
    this.#stored.add(this.#playerId, submission);
    for (const listener of this.#listeners) listener.onAdded?.(submission);
    setTimeout(() => {
      if (!this.#waiting.has(submission)) return;
      for (const listener of this.#listeners) listener.onPending?.(submission);
    }, PENDING_AFTER_MS);
    this.flush();
  }

  flush(): void {
    for (const submission of this.#waiting) {
      if (!this.#inFlight.has(submission)) void this.#deliver(submission);
    }
  }

  async #deliver(submission: WordSubmit): Promise<void> {
    this.#inFlight.add(submission);
    const reply = await this.#send(submission);
    this.#inFlight.delete(submission);
    if (!reply.ok && isTransient(reply.error)) {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
      return;
    }
    const late = reply.ok ? reply.verdict === "late" : reply.error.code === "round_over";
    this.#waiting.delete(submission);
    this.#stored.resolve(submission, late);
    for (const listener of this.#listeners) listener.onReply?.(submission, reply);
  }
}
