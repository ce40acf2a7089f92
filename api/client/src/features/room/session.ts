import { batch, signal } from "@preact/signals";
import { replaceEqualDeep } from "@tanstack/preact-query";

import { CurrentRound } from "../../round/play/play";
import { refresh } from "../../server/cache";
import { Joiner } from "../../server/joiner";
import type * as Protocol from "../../server/protocol";
import type { Refusal, Reply } from "../../server/reply";
import type { Live } from "../../site/live";

type RoomRequest = Extract<keyof Protocol.SocketRequests, `room.${string}`>;

/** Sends a request about the page's room. */
export type Ask = <Name extends RoomRequest>(
  name: Name,
  fields?: Omit<Protocol.SocketRequests[Name], "code">,
) => Promise<Reply<Protocol.SocketAnswers[Name]>>;

export interface LastRound {
  readonly round_id: string;
  /** Whether it was on this page when it ended. */
  readonly seen: boolean;
  /** The news of its close, until that of its settlement. */
  readonly closed: Protocol.RoundEnd | null;
}

/** Keeps a member's page or a big screen in a room, and holds the room's latest state. */
export class RoomSession {
  readonly current: CurrentRound;
  readonly joiner: Joiner<Protocol.RoomSnapshot>;
  /** The parts that an update leaves as they were keep their identity. */
  readonly room = signal<Protocol.Room | null>(null);
  readonly admission = signal<"awaited" | "granted" | Refusal>("awaited");
  /** The latest round of this match that has ended. */
  readonly last = signal<LastRound | null>(null);
  readonly isBigScreen: boolean;
  readonly #live: Live;
  readonly #code: string;
  #updatesHeard = 0;
  #leaving = false;

  constructor(live: Live, code: string, isBigScreen: boolean) {
    const { connection } = live;
    this.#live = live;
    this.#code = code;
    this.isBigScreen = isBigScreen;
    this.current = new CurrentRound(live);
    this.joiner = new Joiner(live, {
      join: () => (this.#leaving ? null : this.ask(isBigScreen ? "room.watch" : "room.join")),
      outdatedBy: ["round.started", "round.closed", "room.removed"],
      onSnapshot: (snapshot) => batch(() => this.#applySnapshot(snapshot)),
      onRefused: (refusal) => {
        this.admission.value = refusal;
        this.current.end();
      },
    });
    connection.on("room.updated", (room) => {
      this.#updatesHeard++;
      this.#setRoom(room);
    });
    connection.on("room.removed", () => this.joiner.join());
    // A big screen needs no seat, and stays when its owner gives theirs up.
    connection.on("room.left", () => (isBigScreen ? this.joiner.join() : this.#goAway()));
    connection.on("round.started", (round) => this.current.begin(round));
    connection.on("round.closed", (closed) => {
      if (!this.current.playOf(closed)) return;
      this.last.value = { round_id: closed.round_id, seen: true, closed };
      this.current.end();
    });
    connection.on("round.settled", ({ round_id }) => {
      const last = this.last.peek();
      if (last?.round_id === round_id) this.last.value = { ...last, closed: null };
    });
  }

  /** An answer that holds the room is shown at once, unless an update has overtaken it. */
  readonly ask: Ask = async (name, fields) => {
    const heard = this.#updatesHeard;
    const reply = await this.#live.connection.request(name, {
      code: this.#code,
      ...fields,
    } as never);
    const { room } = reply as Partial<Protocol.RoomAnswer>;
    if (room && heard === this.#updatesHeard) this.#setRoom(room);
    return reply;
  };

  isBetweenRounds(): boolean {
    return !this.current.play.peek() && !this.room.peek()?.revealing;
  }

  /** Gives up the player's seat. Each of their tabs then stays out, since joining would take it again. */
  async leave(): Promise<Reply<unknown>> {
    this.#leaving = true;
    const reply = await this.ask("room.leave");
    this.#leaving = false;
    if (reply.ok) this.#goAway();
    else this.joiner.join();
    return reply;
  }

  #goAway(): void {
    this.#leaving = true;
    // Not `assign`, or the Back button would take the seat again.
    location.replace("/salon");
  }

  #applySnapshot(snapshot: Protocol.RoomSnapshot): void {
    this.admission.value = "granted";
    if (snapshot.round?.state === "running") {
      this.current.begin(snapshot.round, snapshot);
      return;
    }
    const room = this.room.peek();
    const round_id = room?.match_rounds ? room.round_ids.at(-1) : undefined;
    if (round_id !== this.last.peek()?.round_id)
      this.last.value = round_id
        ? { round_id, seen: !!this.current.playOf({ round_id }), closed: null }
        : null;
    this.current.end();
  }

  #setRoom(latest: Protocol.Room): void {
    const before = this.room.peek();
    const room = (this.room.value = replaceEqualDeep(before, latest));
    if (room.match_rounds === 0) this.last.value = null;
    if (room.standings !== before?.standings) refresh("GET /rooms/{code}/standings");
  }
}
