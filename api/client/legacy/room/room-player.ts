import { HostScreen } from "../hosting/host-screen";
import { labelOfRound } from "../match/wording";
import { PlayScreen } from "../play/play-screen";
import { LastResultsLink } from "../results/last-results-link";
import type { Guest } from "../server/guest";
import type { Room, Round, Snapshot } from "../server/protocol";
import { StoredText } from "../server/stored-text";
import { html } from "../ui/dom";
import { weeksWordsChecklist } from "../weeks-words/checklist";
import { LobbyScreen } from "./lobby-screen";
import { manageMembersButton } from "./members-panel";
import { RoomResultsScreen } from "./room-results-screen";
import { type RoomPage, RoomSession } from "./room-session";
import { parseCode } from "./urls";

/** Runs a member's page in a room: the lobby, a round, its results, and the lobby again. */
export class RoomPlayer implements RoomPage {
  readonly request = "room.join";
  readonly #session: RoomSession;
  /**
   * The id of the round whose results are open. It is stored, so that a reload shows them again.
   */
  readonly #openResults = new StoredText("sessionStorage", "chasse.room.reading");

  readonly #lastResults: LastResultsLink;
  readonly #roundSlot: HTMLElement;

  /** The two slots are in the page's header. */
  constructor(me: Guest, main: HTMLElement, lastResultsSlot: HTMLElement, roundSlot: HTMLElement) {
    this.#session = new RoomSession(me, main, this);
    this.#lastResults = new LastResultsLink(
      lastResultsSlot,
      parseCode(this.#session.code),
      this.#session.outbox,
    );
    this.#roundSlot = roundSlot;
  }

  enter(): void {
    const { connection } = this.#session;
    connection.open();
    // A locked phone does not close its socket, and would count as present until its heartbeat
    // failed.
    if (!matchMedia("(pointer: coarse)").matches) return;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) connection.close();
      else connection.open();
    });
  }

  onRound(round: Round, snapshot: Snapshot | null): void {
    const { room, me, screens } = this.#session;
    const isPlaying = snapshot?.playing ?? (room?.creator_id !== me.player_id || room.host_plays);
    if (!isPlaying) {
      // After the round, such a host needs the lobby and its start button.
      this.#openResults.write("");
      screens.show(HostScreen, round.round_id, (signal) => {
        this.#fillHeader(round, signal);
        return new HostScreen(this.#session, round, signal);
      });
      return;
    }
    this.#openResults.write(round.round_id);
    this.#lastResults.showDuringRound(round.round_id);
    const play = screens.show(PlayScreen, round.round_id, (signal) => this.#play(round, signal));
    if (snapshot) play.applySnapshot(snapshot);
  }

  onBetweenRounds(room: Room): void {
    const session = this.#session;
    const { screens } = session;
    // The lobby has a button for each round.
    this.#lastResults.hide();
    const roundId = room.round_ids.find((id) => id === this.#openResults.read());
    const showResults = (id: string) => {
      this.#openResults.write(id);
      session.showBetweenRounds();
    };
    if (!roundId) {
      screens.show(
        LobbyScreen,
        null,
        (signal) => new LobbyScreen(session, room, showResults, signal),
      );
      return;
    }
    const back = () => showResults("");
    const justPlayed = screens.current(PlayScreen, roundId) !== null;
    screens.show(
      RoomResultsScreen,
      roundId,
      (signal) => new RoomResultsScreen(session, { roundId, justPlayed, back }, signal),
    );
  }

  #play(round: Round, signal: AbortSignal): PlayScreen {
    const { connection, clock, outbox } = this.#session;
    // The player goes by their nickname in this room, which the host may have changed.
    const { player_id, nickname, bot } = this.#session.me;
    const me = { player_id, nickname, bot };
    this.#session.subscribe(({ members }) => {
      const own = members.find((member) => member.player_id === player_id);
      if (own) me.nickname = own.nickname;
    }, signal);
    this.#fillHeader(round, signal);
    const context = { me, connection, clock, outbox, ranked: true };
    return new PlayScreen(round, context, signal, () => weeksWordsChecklist(round));
  }

  /** During a round, the header has its number in the match, and the host's button. */
  #fillHeader({ round_id }: Round, signal: AbortSignal): void {
    const session = this.#session;
    const label = html("b");
    session.subscribe((room) => {
      label.textContent = labelOfRound(round_id, room);
      label.hidden = room.match_length === null;
    }, signal);
    const hosting = session.room?.creator_id === session.me.player_id;
    this.#roundSlot.replaceChildren(label, hosting ? manageMembersButton(session, signal) : "");
    signal.addEventListener("abort", () => this.#roundSlot.replaceChildren());
  }
}
