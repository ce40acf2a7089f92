import { Play } from "../play/play-screen";
import type { Guest } from "../server/guest";
import type { Room, Round, Snapshot } from "../server/protocol";
import { Shelf } from "../server/stored-text";
import { Lobby } from "./lobby-screen";
import { Debrief } from "./room-results-screen";
import { Visit, type Visitor } from "./room-session";

/** A member's cycle: the lobby, a round, its results, and the lobby again. */
export class RoomPlayer implements Visitor {
  readonly request = "room.join";
  readonly #visit: Visit;
  /** The round whose results the player has yet to leave, even across a reload. */
  readonly #reading = new Shelf("sessionStorage", "chasse.room.reading");

  constructor(me: Guest, main: HTMLElement) {
    this.#visit = new Visit(me, main, this);
  }

  enter(): void {
    const { link } = this.#visit;
    link.open();
    // A locked phone says no goodbye, and would pass for present until its heartbeat failed.
    if (!matchMedia("(pointer: coarse)").matches) return;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) link.close();
      else link.open();
    });
  }

  onRound(round: Round, snapshot: Snapshot | null): void {
    this.#reading.write(round.round_id);
    const play = this.#visit.screens.show(Play, round.round_id, (until) =>
      this.#play(round, until),
    );
    if (snapshot) play.catchUp(snapshot);
  }

  onRest(room: Room): void {
    const visit = this.#visit;
    const { screens } = visit;
    const roundId = room.round_ids.find((id) => id === this.#reading.read());
    const read = (id: string) => {
      this.#reading.write(id);
      visit.rest();
    };
    if (!roundId) {
      screens.show(Lobby, null, (until) => new Lobby(visit, room, read, until));
      return;
    }
    const back = () => read("");
    const justPlayed = screens.current(Play, roundId) !== null;
    const debrief = screens.show(
      Debrief,
      roundId,
      (until) => new Debrief(visit, roundId, back, until),
    );
    if (justPlayed && room.on_screen) debrief.veil();
  }

  #play(round: Round, until: AbortSignal): Play {
    const { link, clock } = this.#visit;
    // Under the name that the room knows, which the host may have chosen.
    const me = { player_id: this.#visit.me.player_id, nickname: this.#visit.me.nickname };
    this.#visit.follow(({ members }) => {
      const own = members.find(({ player_id }) => player_id === me.player_id);
      if (own) me.nickname = own.nickname;
    }, until);
    return new Play(round, { me, link, clock, ranked: true }, until);
  }
}
