import { Board } from "../board/board";
import { explain, praise, quoted } from "../french/verdicts";
import { Grid } from "../game/grid";
import { ownStanding } from "../game/standings";
import type { Clock } from "../server/clock";
import type { Link } from "../server/connection";
import { Outbox } from "../server/outbox";
import type * as Said from "../server/protocol";
import type { Reply } from "../server/reply";
import { Shelf } from "../server/stored-text";
import { html } from "../ui/dom";
import { fitAboveKeyboard } from "../ui/viewport";
import { celebrate } from "./confetti";
import type { Companion } from "./extension";
import { Finds } from "./found-words";
import { LeaderboardPanel, liveTitle } from "./leaderboard";
import { Gauges } from "./status-bar";
import { toneOf, VerdictLine } from "./verdict-line";
import { Entry } from "./word-input";

export interface Seat {
  readonly me: Said.Player;
  readonly link: Link;
  readonly clock: Clock;
  /** Whether there are rivals to rank against. */
  readonly ranked: boolean;
}

/** The screen of one round, of any mode and size, timed or not. It lives until the signal. */
export class Play {
  readonly element: HTMLElement;
  readonly #seat: Seat;
  readonly #grid: Grid;
  readonly #stage: HTMLElement;
  readonly #entry: Entry;
  readonly #outbox: Outbox;
  readonly #rivals: LeaderboardPanel | null;
  readonly #companions: readonly Companion[];
  readonly #gauges = new Gauges();
  readonly #verdict = new VerdictLine();
  readonly #finds = new Finds();
  #leaderboard: Said.Leaderboard | null = null;
  #score = 0;

  constructor(
    round: Said.Round,
    seat: Seat,
    until: AbortSignal,
    accompany?: (board: Board) => readonly Companion[],
  ) {
    this.#seat = seat;
    this.#grid = new Grid(round.grid);
    const board = new Board(this.#grid);
    const timeUp = html("p", { class: "time-up" }, "Temps écoulé !");
    this.#stage = html("div", { class: "stage" }, board.element, timeUp);
    this.#entry = new Entry(board, (word, path) => this.#outbox.add(word, path), until);
    this.#rivals = seat.ranked ? new LeaderboardPanel(until, liveTitle(round)) : null;
    this.#companions = accompany?.(board) ?? [];
    this.#gauges.offer(this.#companions.flatMap(({ control }) => control ?? []));
    const panels = [this.#rivals?.element, ...this.#companions.map(({ panel }) => panel)];
    this.#outbox = new Outbox({
      roundId: round.round_id,
      shelf: new Shelf("sessionStorage", `chasse.outbox.${round.mode}`),
      send: (submission) => seat.link.ask("word.submit", submission),
      onReply: (submission, reply) => this.#tell(submission, reply),
      onDelay: ({ word }) => this.#verdict.say("delayed", `${quoted(word)} attend d’être envoyé`),
      until,
    });
    this.element = html(
      "div",
      { class: "play" },
      this.#gauges.element,
      this.#entry.element,
      this.#verdict.element,
      this.#stage,
      html("div", { class: "panels" }, ...panels.filter((panel) => !!panel), this.#finds.element),
    );
    fitAboveKeyboard(until);
    this.#follow(round, until);
    this.#credit([], 0);
  }

  /** Whether a word still waits for its verdict. */
  get sending(): boolean {
    return !this.#outbox.empty;
  }

  /** Takes in what the server holds after a join, and sends what it may lack. */
  catchUp(snapshot: Said.Snapshot): void {
    this.#credit(snapshot.words, snapshot.score);
    this.#rank(snapshot.leaderboard);
    for (const companion of this.#companions) companion.catchUp?.(snapshot);
    this.#outbox.flush();
  }

  #follow({ round_id, starts_at, ends_at }: Said.Round, until: AbortSignal): void {
    const { link, clock } = this.#seat;
    const ours = (news: { round_id: string }) => news.round_id === round_id;
    link.on("leaderboard", (news) => this.#rank(ours(news) ? news : null), until);
    const onFound = (news: Said.News["word.found"]) => {
      if (ours(news)) this.#credit([news], news.score);
    };
    link.on("word.found", onFound, until);

    if (ends_at === null) return;
    const showTime = (seconds: number) => {
      this.#gauges.showTime(seconds, (ends_at - starts_at) / 1000);
      this.#entry.lock(seconds === 0);
      this.element.classList.toggle("over", seconds === 0);
    };
    clock.countDown(ends_at, showTime, until);
  }

  #tell({ word, path }: Said.Submission, reply: Reply<Said.Answer>): void {
    if (!reply.ok) {
      this.#verdict.say("refused", reply.error.message);
      return;
    }
    const tone = toneOf(reply.verdict);
    this.#verdict.say(tone, explain(reply, word));
    this.#entry.flash(path ?? this.#grid.follow(reply.key), tone);
    if (tone !== "accepted") return;
    this.#credit([reply], reply.score);
    if (praise(reply.key)) celebrate(this.#stage, reply.key);
  }

  #credit(words: readonly Said.FoundWord[], score: number): void {
    const fresh = words.filter((word) => this.#finds.add(word));
    // Answers, snapshots and other tabs' news may cross, and a live score never falls.
    this.#score = Math.max(this.#score, score);
    this.#gauges.showScore(this.#score);
    for (const companion of this.#companions) companion.credit?.(fresh, this.#score);
    this.#rank(null);
  }

  #rank(news: Said.Leaderboard | null): void {
    if (news && news.version >= (this.#leaderboard?.version ?? 0)) this.#leaderboard = news;
    if (!this.#rivals) return;
    const own = ownStanding(this.#leaderboard, this.#seat.me, this.#score);
    this.#rivals.show(this.#leaderboard?.top ?? [], own);
    this.#gauges.showRank(own.rank, Math.max(own.rank, this.#leaderboard?.players ?? 1));
  }
}
