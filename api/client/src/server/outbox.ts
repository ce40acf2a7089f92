import type { Path } from "../game/grid";
import type { WordAnswer, WordSubmit } from "./protocol";
import { isTransient, type Reply, RETRY_MS } from "./reply";

export interface OutboxOptions {
  readonly roundId: string;
  /** Keeps the pending words across a reload. */
  readonly storage: { read(): string | null; write(text: string): void };
  readonly send: (submission: WordSubmit) => Promise<Reply<WordAnswer>>;
  /** Called with a verdict, or with a refusal that is final. */
  readonly onReply: (submission: WordSubmit, reply: Reply<WordAnswer>) => void;
  readonly onDelay: (submission: WordSubmit) => void;
  readonly signal: AbortSignal;
}

/**
 * Sends a round's words, and retries until each has a verdict. A word keeps its id, so that is
 * safe.
 */
export class Outbox {
  readonly #options: OutboxOptions;
  readonly #waiting: Set<WordSubmit>;
  readonly #inFlight = new Set<WordSubmit>();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(options: OutboxOptions) {
    this.#options = options;
    this.#waiting = new Set(parseSaved(options.storage.read(), options.roundId));
  }

  get empty(): boolean {
    return this.#waiting.size === 0;
  }

  add(word: string, path: Path | null): void {
    const submission = {
      round_id: this.#options.roundId,
      // Not randomUUID, which a page served over plain HTTP lacks.
      submission_id: crypto.getRandomValues(new Uint32Array(3)).join("-"),
      word,
      ...(path && { path }),
    };
    this.#waiting.add(submission);
    this.#save();
    this.flush();
  }

  flush(): void {
    clearTimeout(this.#retry);
    if (this.#options.signal.aborted) return;
    for (const submission of this.#waiting) {
      if (!this.#inFlight.has(submission)) void this.#deliver(submission);
    }
  }

  async #deliver(submission: WordSubmit): Promise<void> {
    this.#inFlight.add(submission);
    const reply = await this.#options.send(submission);
    this.#inFlight.delete(submission);
    if (this.#options.signal.aborted) return;
    if (!reply.ok && isTransient(reply.error)) {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
      this.#options.onDelay(submission);
      return;
    }
    this.#waiting.delete(submission);
    this.#save();
    this.#options.onReply(submission, reply);
  }

  #save(): void {
    this.#options.storage.write(JSON.stringify([...this.#waiting]));
  }
}

function parseSaved(saved: string | null, roundId: string): WordSubmit[] {
  try {
    return (JSON.parse(saved ?? "[]") as WordSubmit[]).filter((word) => word.round_id === roundId);
  } catch {
    return [];
  }
}
