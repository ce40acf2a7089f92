import { Board } from "../board/board";
import { Grid } from "../game/grid";
import { LeaderboardPanel, liveTitle } from "../play/leaderboard";
import { StatusBar } from "../play/status-bar";
import type { RoomSession } from "../room/room-session";
import type { Leaderboard, Round } from "../server/protocol";
import { html } from "../ui/dom";

/** Shows a running round to spectators: the grid, the timer and the scores, but no word. */
export class RoundScreen {
  readonly element: HTMLElement;
  readonly #roundId: string;
  readonly #scores: LeaderboardPanel;
  #version = 0;

  constructor({ connection, clock }: RoomSession, round: Round, signal: AbortSignal) {
    const { starts_at, ends_at } = round;
    const [board, statusBar] = [new Board(new Grid(round.grid)), new StatusBar()];
    this.#roundId = round.round_id;
    this.#scores = new LeaderboardPanel(signal, liveTitle(round));
    this.element = html(
      "div",
      { class: "view live" },
      board.element,
      statusBar.element,
      this.#scores.element,
    );

    connection.on("leaderboard", (leaderboard) => this.showLeaderboard(leaderboard), signal);
    if (ends_at === null) return;
    const showTime = (seconds: number) => {
      statusBar.showTime(seconds, (ends_at - starts_at) / 1000);
      if (seconds === 0) connection.expectNews(signal);
    };
    clock.countDown(ends_at, showTime, signal);
  }

  showLeaderboard(leaderboard: Leaderboard | null): void {
    if (leaderboard?.round_id !== this.#roundId || leaderboard.version < this.#version) return;
    this.#version = leaderboard.version;
    this.#scores.show(leaderboard.top, null);
  }
}
