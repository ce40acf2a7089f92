import { Clock } from "../server/clock";
import { Connection } from "../server/connection";
import type { Guest } from "../server/guest";
import type { Room, Round, Snapshot } from "../server/protocol";
import { isTransient, type Refusal, RETRY_MS } from "../server/reply";
import { warnWhenOffline } from "../ui/offline-banner";
import { Screens } from "../ui/screens";
import { isWorthRetrying, RefusedScreen } from "./refused-screen";

const REFUSED_RETRY_MS = 2500;

/**
 * A player's page or a big screen. Each joins with its own request, and chooses its own screens.
 */
export interface RoomPage {
  readonly request: "room.join" | "room.watch";
  /**
   * Called when a round is running. `snapshot` is given after a join, and null when a round starts.
   */
  onRound(round: Round, snapshot: Snapshot | null): void;
  /** Called when no round is running. */
  onBetweenRounds(room: Room): void;
}

/**
 * Keeps a page in a room: joins it, joins again after any fault, and holds the room's latest state.
 */
export class RoomSession {
  readonly me: Guest;
  readonly connection: Connection;
  readonly clock = new Clock();
  readonly screens: Screens;
  readonly #page: RoomPage;
  readonly #changes = new EventTarget();
  #code: string;
  #room: Room | null = null;
  #running: string | null = null;
  /**
   * Counts the starts, closes and removals received, to detect a snapshot that one of them
   * outdated.
   */
  #eventCount = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(me: Guest, main: HTMLElement, page: RoomPage) {
    this.me = me;
    this.connection = new Connection(me);
    this.screens = new Screens(main);
    this.#page = page;
    this.#code = main.dataset.code ?? "";

    this.connection.onRejoinNeeded(() => this.refresh());
    this.connection.on("room.updated", (room) => this.#setRoom(room));
    this.connection.on("room.removed", () => {
      this.#eventCount++;
      this.refresh();
    });
    this.connection.on("round.started", (round) => {
      this.#eventCount++;
      this.#setRound(round, null);
    });
    this.connection.on("round.closed", ({ round_id }) => {
      this.#eventCount++;
      if (round_id === this.#running) this.#setRound(null, null);
    });
    warnWhenOffline(this.connection, main);
  }

  /** The code as the URL has it, until the server has sent its canonical form. */
  get code(): string {
    return this.#code;
  }

  /** Calls `show` with the room now and after each change, until `signal` aborts. */
  subscribe(show: (room: Room) => void, signal: AbortSignal): void {
    const notify = () => this.#room && show(this.#room);
    this.#changes.addEventListener("change", notify, { signal });
    notify();
  }

  refresh(): void {
    clearTimeout(this.#retry);
    if (this.connection.connected) void this.#join();
  }

  /** Makes the page choose its screen again, between rounds. */
  showBetweenRounds(): void {
    if (this.#room) this.#page.onBetweenRounds(this.#room);
  }

  async #join(): Promise<void> {
    await this.clock.sync(this.connection);
    const [eventCount, known] = [this.#eventCount, this.#room];
    const reply = await this.connection.request(this.#page.request, { code: this.#code });
    if (!this.connection.connected) return;
    // Events may arrive before the snapshot. A room update then wins over the snapshot's room, and
    // a start, a close or a removal means joining again.
    if (eventCount !== this.#eventCount) {
      this.refresh();
    } else if (reply.ok) {
      if (this.#room === known) this.#setRoom(reply.room);
      this.#setRound(reply.round?.state === "running" ? reply.round : null, reply);
    } else {
      this.#onRefused(reply.error);
    }
  }

  #setRoom(room: Room): void {
    this.#room = room;
    this.#code = room.code;
    this.#changes.dispatchEvent(new Event("change"));
  }

  #setRound(round: Round | null, snapshot: Snapshot | null): void {
    this.#running = round?.round_id ?? null;
    if (round) this.#page.onRound(round, snapshot);
    else this.showBetweenRounds();
  }

  /** A page that was refused gets no events from the room, so it retries until it is let in. */
  #onRefused(refusal: Refusal): void {
    const again = (ms: number) => {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.refresh(), ms);
    };
    if (isTransient(refusal)) {
      again(RETRY_MS);
      return;
    }
    this.#running = null;
    this.screens.show(RefusedScreen, null, () => new RefusedScreen(this.#code)).explain(refusal);
    if (isWorthRetrying(refusal)) again(REFUSED_RETRY_MS);
  }
}
