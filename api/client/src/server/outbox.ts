import type { Path } from "../game/grid";
import type { Answer, Submission } from "./protocol";
import { isPassing, type Reply, RETRY_MS } from "./reply";

export interface Post {
  readonly roundId: string;
  /** Where words wait out a reload. */
  readonly shelf: { read(): string | null; write(text: string): void };
  readonly send: (submission: Submission) => Promise<Reply<Answer>>;
  /** A verdict, or a refusal that is final. */
  readonly onReply: (submission: Submission, reply: Reply<Answer>) => void;
  readonly onDelay: (submission: Submission) => void;
  readonly until: AbortSignal;
}

/** A round's words that have no verdict yet. Each keeps its id, so sending it again is safe. */
export class Outbox {
  readonly #post: Post;
  readonly #waiting: Set<Submission>;
  readonly #underWay = new Set<Submission>();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(post: Post) {
    this.#post = post;
    this.#waiting = new Set(unpack(post.shelf.read(), post.roundId));
  }

  get empty(): boolean {
    return this.#waiting.size === 0;
  }

  add(word: string, path: Path | null): void {
    const submission = {
      round_id: this.#post.roundId,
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
    if (this.#post.until.aborted) return;
    for (const submission of this.#waiting) {
      if (!this.#underWay.has(submission)) void this.#deliver(submission);
    }
  }

  async #deliver(submission: Submission): Promise<void> {
    this.#underWay.add(submission);
    const reply = await this.#post.send(submission);
    this.#underWay.delete(submission);
    if (this.#post.until.aborted) return;
    if (!reply.ok && isPassing(reply.error)) {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
      this.#post.onDelay(submission);
      return;
    }
    this.#waiting.delete(submission);
    this.#save();
    this.#post.onReply(submission, reply);
  }

  #save(): void {
    this.#post.shelf.write(JSON.stringify([...this.#waiting]));
  }
}

function unpack(saved: string | null, roundId: string): Submission[] {
  try {
    return (JSON.parse(saved ?? "[]") as Submission[]).filter((word) => word.round_id === roundId);
  } catch {
    return [];
  }
}
