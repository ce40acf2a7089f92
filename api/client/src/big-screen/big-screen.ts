import { Visit, type Visitor } from "../room/room-session";
import type { Guest } from "../server/guest";
import type { Room, Round, Snapshot } from "../server/protocol";
import { banner } from "./banner";
import { Gathering } from "./join-screen";
import { Ceremony } from "./results-sequence";
import { Live } from "./round-screen";

/** A room on a television: it gathers the players, shows their round, then counts it aloud. */
export class BigScreen implements Visitor {
  readonly request = "room.watch";
  readonly #visit: Visit;

  constructor(me: Guest, main: HTMLElement) {
    this.#visit = new Visit(me, main, this);
    main.before(banner(this.#visit));
  }

  enter(): void {
    this.#visit.link.open();
    stayAwake();
    // The browser takes the lock back each time the page is hidden.
    document.addEventListener("visibilitychange", stayAwake);
  }

  onRound(round: Round, snapshot: Snapshot | null): void {
    const visit = this.#visit;
    const live = visit.screens.show(Live, round.round_id, (until) => new Live(visit, round, until));
    live.rank(snapshot?.leaderboard ?? null);
  }

  onRest(room: Room): void {
    const visit = this.#visit;
    const { screens } = visit;
    const roundId = room.round_ids.at(-1);
    if (!roundId) {
      screens.show(Gathering, null, (until) => new Gathering(visit, room, until));
      return;
    }
    // A screen that comes after the round has no suspense to keep.
    const opening = screens.current(Live, roundId) ? "count" : "podium";
    screens.show(Ceremony, roundId, (until) => new Ceremony(visit, roundId, opening, until));
  }
}

/** Nobody touches a television while they play. Where the browser says no, it may go dark. */
function stayAwake(): void {
  if ("wakeLock" in navigator && !document.hidden) navigator.wakeLock.request().catch(() => null);
}
