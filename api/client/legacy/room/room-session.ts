import { connectPlayer } from "../players/connected-player";
import type { Clock } from "../server/clock";
import type { Connection } from "../server/connection";
import { type Guest, onRename } from "../server/guest";
import { Joiner } from "../server/joiner";
import type { Outbox } from "../server/outbox";
import type { Room, RoomSnapshot, Round, Snapshot } from "../server/protocol";
import type { Refusal, Reply } from "../server/reply";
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
  readonly clock: Clock;
  readonly outbox: Outbox;
  readonly screens: Screens;
  readonly #page: RoomPage;
  readonly #joiner: Joiner<RoomSnapshot>;
  readonly #changes = new EventTarget();
  #code: string;
  #room: Room | null = null;
  #running: string | null = null;
  /** The room as it was known when the latest join was sent. */
  #roomBeforeJoin: Room | null = null;
  #leaving = false;

  constructor(me: Guest, main: HTMLElement, page: RoomPage) {
    const player = connectPlayer(me, main, () => !this.#running && !this.#room?.revealing);
    ({ me: this.me, connection: this.connection, clock: this.clock, outbox: this.outbox } = player);
    this.screens = new Screens(main);
    this.#page = page;
    this.#code = main.dataset.code ?? "";
    this.#joiner = new Joiner(player, {
      join: () => {
        this.#roomBeforeJoin = this.#room;
        return this.#leaving ? null : this.connection.request(page.request, { code: this.#code });
      },
      outdatedBy: ["round.started", "round.closed", "room.removed"],
      onSnapshot: (snapshot) => this.#applySnapshot(snapshot),
      onRefused: (refusal) => this.#onRefused(refusal),
    });

    this.connection.on("room.updated", (room) => this.#setRoom(room));
    this.connection.on("room.removed", () => this.#joiner.join());
    this.connection.on("room.left", () => this.#goAway());
    this.connection.on("round.started", (round) => this.#setRound(round, null));
    this.connection.on("round.closed", ({ round_id }) => {
      if (round_id === this.#running) this.#setRound(null, null);
    });
    onRename(() => this.#changes.dispatchEvent(new Event("change")));
  }

  get isBigScreen(): boolean {
    return this.#page.request === "room.watch";
  }

  get room(): Room | null {
    return this.#room;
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

  /** Gives up the player's seat. Each of their tabs then stays out, since joining would take it again. */
  async leave(): Promise<Reply<unknown>> {
    this.#leaving = true;
    const reply = await this.connection.request("room.leave", { code: this.#code });
    this.#leaving = false;
    if (reply.ok) this.#goAway();
    else this.#joiner.join();
    return reply;
  }

  #goAway(): void {
    if (this.#page.request === "room.watch") {
      // A big screen needs no seat, and stays when its owner gives theirs up.
      this.#joiner.join();
      return;
    }
    this.#leaving = true;
    // Not `assign`, or the Back button would take the seat again.
    location.replace("/salon");
  }

  /** Makes the page choose its screen again, between rounds. */
  showBetweenRounds(): void {
    if (this.#room) this.#page.onBetweenRounds(this.#room);
  }

  #applySnapshot(snapshot: RoomSnapshot): void {
    // An update that overtook the snapshot is the more recent.
    if (this.#room === this.#roomBeforeJoin) this.#setRoom(snapshot.room);
    this.#setRound(snapshot.round?.state === "running" ? snapshot.round : null, snapshot);
  }

  #setRoom(room: Room): void {
    const isNewMatch = this.#room !== null && this.#room.match !== room.match;
    this.#room = room;
    this.#code = room.code;
    this.#changes.dispatchEvent(new Event("change"));
    if (isNewMatch && !this.#running) this.showBetweenRounds();
  }

  #setRound(round: Round | null, snapshot: Snapshot | null): void {
    this.#running = round?.round_id ?? null;
    if (round) this.#page.onRound(round, snapshot);
    else this.showBetweenRounds();
  }

  /** A page that was refused gets no events from the room, so it retries until it is let in. */
  #onRefused(refusal: Refusal): void {
    this.#running = null;
    this.screens.show(RefusedScreen, null, () => new RefusedScreen(this.#code)).explain(refusal);
    if (isWorthRetrying(refusal)) this.#joiner.joinIn(REFUSED_RETRY_MS);
  }
}
