import { type RoomPage, RoomSession } from "../room/room-session";
import type { Guest } from "../server/guest";
import type { Room, Round, Snapshot } from "../server/protocol";
import { banner } from "./banner";
import { JoinScreen } from "./join-screen";
import { ResultsSequence } from "./results-sequence";
import { RoundScreen } from "./round-screen";

/** Shows a room on a big screen: who has joined, the running round, then its words one by one. */
export class BigScreen implements RoomPage {
  readonly request = "room.watch";
  readonly #session: RoomSession;

  constructor(me: Guest, main: HTMLElement) {
    this.#session = new RoomSession(me, main, this);
    main.before(banner(this.#session));
  }

  enter(): void {
    this.#session.connection.open();
    requestWakeLock();
    // The browser releases the wake lock each time the page is hidden.
    document.addEventListener("visibilitychange", requestWakeLock);
  }

  onRound(round: Round, snapshot: Snapshot | null): void {
    const session = this.#session;
    const roundScreen = session.screens.show(
      RoundScreen,
      round.round_id,
      (signal) => new RoundScreen(session, round, signal),
    );
    roundScreen.showLeaderboard(snapshot?.leaderboard ?? null);
  }

  onBetweenRounds(room: Room): void {
    const session = this.#session;
    const { screens } = session;
    const roundId = room.round_ids.at(-1);
    if (!roundId || room.match_rounds === 0) {
      screens.show(JoinScreen, null, (signal) => new JoinScreen(session, room, signal));
      return;
    }
    // A reload during the count starts it again. Later, it goes straight to the standings.
    const counting = room.revealing || screens.current(RoundScreen, roundId);
    const firstScreen = counting ? "reveal" : "standings";
    screens.show(
      ResultsSequence,
      roundId,
      (signal) => new ResultsSequence(session, roundId, firstScreen, signal),
    );
  }
}

/** Keeps the display on, since nobody touches it during play. A refusal is ignored. */
function requestWakeLock(): void {
  if ("wakeLock" in navigator && !document.hidden) navigator.wakeLock.request().catch(() => null);
}
