import { Board } from "../board/board";
import { Grid } from "../game/grid";
import { ProgressPanel } from "../hosting/progress-panel";
import { LeaderboardPanel, liveTitle } from "../play/leaderboard";
import { StatusBar } from "../play/status-bar";
import { countDown } from "../room/count-down";
import type { RoomSession } from "../room/room-session";
import type { Leaderboard, Round } from "../server/protocol";
import { html } from "../ui/dom";
import { hiddenWords } from "../weeks-words/wording";
import { shortcutButton } from "./shortcut-button";

/** Shows a running round to spectators: the grid, the timer and the scores, but no word. */
export class RoundScreen {
  readonly element: HTMLElement;
  readonly #roundId: string;
  readonly #scores: LeaderboardPanel;
  #version = 0;

  constructor(session: RoomSession, round: Round, signal: AbortSignal) {
    const { connection, room, me } = session;
    const justHosts = room?.creator_id === me.player_id && !room.host_plays;
    const [board, statusBar] = [new Board(new Grid(round.grid)), new StatusBar()];
    this.#roundId = round.round_id;
    this.#scores = new LeaderboardPanel(signal, liveTitle(round));
    this.element = html(
      "div",
      { class: "view live" },
      board.element,
      statusBar.element,
      html(
        "div",
        { class: "live-panels" },
        round.asked_count > 0 &&
          html("p", { class: "hidden-words" }, hiddenWords(round.asked_count)),
        this.#scores.element,
        ...(justHosts ? this.#hostTools(session, round, signal) : []),
      ),
    );

    connection.on("leaderboard", (leaderboard) => this.showLeaderboard(leaderboard), signal);
    countDown(session, round, statusBar, signal);
  }

  /** The whole class sees this screen, so who is stuck is named only when the host asks. */
  #hostTools(session: RoomSession, round: Round, signal: AbortSignal): HTMLElement[] {
    const { element, summary } = new ProgressPanel(session, round, signal);
    const swap = () => {
      this.#scores.element.hidden = element.hidden;
      element.hidden = !element.hidden;
    };
    element.hidden = true;
    return [element, shortcutButton("s", html("span", {}, "Suivi : ", summary), swap, signal)];
  }

  showLeaderboard(leaderboard: Leaderboard | null): void {
    if (leaderboard?.round_id !== this.#roundId || leaderboard.version < this.#version) return;
    this.#version = leaderboard.version;
    this.#scores.show(leaderboard.top, null);
  }
}
