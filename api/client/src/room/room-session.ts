import { Clock } from "../server/clock";
import { Link } from "../server/connection";
import type { Guest } from "../server/guest";
import type { Room, Round, Snapshot } from "../server/protocol";
import { isPassing, type Refusal, RETRY_MS } from "../server/reply";
import { warnWhenOffline } from "../ui/offline-banner";
import { Screens } from "../ui/screens";
import { ClosedDoor, mayOpen } from "./refused-screen";

const KNOCK_MS = 2500;

/** A player or a big screen: each comes in by its own request, and shows its own screens. */
export interface Visitor {
  readonly request: "room.join" | "room.watch";
  /** A round is running. There is a snapshot after each join. */
  onRound(round: Round, snapshot: Snapshot | null): void;
  /** No round is running. */
  onRest(room: Room): void;
}

/** A page's stay in a room: it gets in, gets back in after any fault, and knows how things stand. */
export class Visit {
  readonly me: Guest;
  readonly link: Link;
  readonly clock = new Clock();
  readonly screens: Screens;
  readonly #visitor: Visitor;
  readonly #changes = new EventTarget();
  #code: string;
  #room: Room | null = null;
  #running: string | null = null;
  /** How many starts, closes and removals have been announced. */
  #turns = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(me: Guest, main: HTMLElement, visitor: Visitor) {
    this.me = me;
    this.link = new Link(me);
    this.screens = new Screens(main);
    this.#visitor = visitor;
    this.#code = main.dataset.code ?? "";

    this.link.onReturn(() => this.refresh());
    this.link.on("room.updated", (room) => this.#learn(room));
    this.link.on("room.removed", () => {
      this.#turns++;
      this.refresh();
    });
    this.link.on("round.started", (round) => {
      this.#turns++;
      this.#turnTo(round, null);
    });
    this.link.on("round.closed", ({ round_id }) => {
      this.#turns++;
      if (round_id === this.#running) this.#turnTo(null, null);
    });
    warnWhenOffline(this.link, main);
  }

  /** As the page's address has it, until the server has said how it is spelt. */
  get code(): string {
    return this.#code;
  }

  /** Shows the room, now and at each change, until the signal. */
  follow(show: (room: Room) => void, until: AbortSignal): void {
    const tell = () => this.#room && show(this.#room);
    this.#changes.addEventListener("change", tell, { signal: until });
    tell();
  }

  refresh(): void {
    clearTimeout(this.#retry);
    if (this.link.connected) void this.#enter();
  }

  /** Has the visitor choose its screen again, between rounds. */
  rest(): void {
    if (this.#room) this.#visitor.onRest(this.#room);
  }

  async #enter(): Promise<void> {
    await this.clock.set(this.link);
    const [turns, known] = [this.#turns, this.#room];
    const reply = await this.link.ask(this.#visitor.request, { code: this.#code });
    if (!this.link.connected) return;
    // News may overtake the snapshot. A whole room replaces its own; a start or a close voids it.
    if (turns !== this.#turns) {
      this.refresh();
    } else if (reply.ok) {
      if (this.#room === known) this.#learn(reply.room);
      this.#turnTo(reply.round?.state === "running" ? reply.round : null, reply);
    } else {
      this.#waitOutside(reply.error);
    }
  }

  #learn(room: Room): void {
    this.#room = room;
    this.#code = room.code;
    this.#changes.dispatchEvent(new Event("change"));
  }

  #turnTo(round: Round | null, snapshot: Snapshot | null): void {
    this.#running = round?.round_id ?? null;
    if (round) this.#visitor.onRound(round, snapshot);
    else this.rest();
  }

  /** Those outside hear no news of the room, so they knock until it lets them in. */
  #waitOutside(refusal: Refusal): void {
    const again = (ms: number) => {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.refresh(), ms);
    };
    if (isPassing(refusal)) {
      again(RETRY_MS);
      return;
    }
    this.#running = null;
    this.screens.show(ClosedDoor, null, () => new ClosedDoor(this.#code)).explain(refusal);
    if (mayOpen(refusal)) again(KNOCK_MS);
  }
}
