import type { Clock } from "./clock";
import type { Connection } from "./connection";
import type { Outbox } from "./outbox";
import type { SocketNews } from "./protocol";
import { isTransient, type Refusal, type Reply, RETRY_MS } from "./reply";

interface JoinerOptions<Snapshot> {
  /** Sends the request that joins, or returns null if there is nothing to join for now. */
  readonly join: () => Promise<Reply<Snapshot>> | null;
  /** News that may be more recent than a snapshot that it overtakes. */
  readonly outdatedBy: readonly (keyof SocketNews)[];
  readonly onSnapshot: (snapshot: Snapshot) => void;
  /** Called with a refusal that asking again at once would not lift. */
  readonly onRefused: (refusal: Refusal) => void;
}

/** Keeps a page in the arena, a room or a round: joins it, and joins again after any fault. */
export class Joiner<Snapshot> {
  readonly #connection: Connection;
  readonly #clock: Clock;
  readonly #outbox: Outbox;
  readonly #options: JoinerOptions<Snapshot>;
  #latestJoin = 0;
  #outdated = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    { connection, clock, outbox }: { connection: Connection; clock: Clock; outbox: Outbox },
    options: JoinerOptions<Snapshot>,
  ) {
    this.#connection = connection;
    this.#clock = clock;
    this.#outbox = outbox;
    this.#options = options;
    connection.on("rejoin", () => this.join());
    for (const name of options.outdatedBy) connection.on(name, () => (this.#outdated = true));
  }

  /** Without a connection this does nothing, since the next one will join. */
  join(): void {
    clearTimeout(this.#retry);
    if (this.#connection.connected) void this.#ask(++this.#latestJoin);
  }

  joinIn(ms: number): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.join(), ms);
  }

  async #ask(number: number): Promise<void> {
    // The clock is synced first, so that a timer never shows the device's own time.
    await this.#clock.sync(this.#connection);
    if (number !== this.#latestJoin) return;
    this.#outdated = false;
    const reply = await this.#options.join();
    if (reply && number === this.#latestJoin && this.#connection.connected) this.#handle(reply);
    // Only now, so that the round is on screen to show the verdicts.
    this.#outbox.flush();
  }

  #handle(reply: Reply<Snapshot>): void {
    if (this.#outdated) this.join();
    else if (reply.ok) this.#options.onSnapshot(reply);
    else if (isTransient(reply.error)) this.joinIn(RETRY_MS);
    else this.#options.onRefused(reply.error);
  }
}
