import { Board } from "../board/board";
import { Grid } from "../game/grid";
import { LeaderboardPanel, liveTitle } from "../play/leaderboard";
import { Gauges } from "../play/status-bar";
import type { Visit } from "../room/room-session";
import type { Leaderboard, Round } from "../server/protocol";
import { html } from "../ui/dom";

/** A running round for those who look on: the grid, the timer and the scores, but no word. */
export class Live {
  readonly element: HTMLElement;
  readonly #roundId: string;
  readonly #scores: LeaderboardPanel;
  #version = 0;

  constructor({ link, clock }: Visit, round: Round, until: AbortSignal) {
    const { starts_at, ends_at } = round;
    const [board, gauges] = [new Board(new Grid(round.grid)), new Gauges()];
    this.#roundId = round.round_id;
    this.#scores = new LeaderboardPanel(until, liveTitle(round));
    this.element = html(
      "div",
      { class: "view live" },
      board.element,
      gauges.element,
      this.#scores.element,
    );

    link.on("leaderboard", (news) => this.rank(news), until);
    if (ends_at === null) return;
    const showTime = (seconds: number) => gauges.showTime(seconds, (ends_at - starts_at) / 1000);
    clock.countDown(ends_at, showTime, until);
  }

  rank(news: Leaderboard | null): void {
    if (news?.round_id !== this.#roundId || news.version < this.#version) return;
    this.#version = news.version;
    this.#scores.show(news.top, null);
  }
}
