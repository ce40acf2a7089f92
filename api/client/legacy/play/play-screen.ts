import { Board } from "../board/board";
import { cue } from "../feedback/feedback";
import { showFeedbackButton } from "../feedback/feedback-button";
import { praise, quoted, verdictSentence } from "../french/verdicts";
import { Grid } from "../game/grid";
import { ownStanding } from "../game/standings";
import { type LiveRivals, liveRivals } from "../hares/live-rivals";
import { countPeople, type HareScore, hareToWatch, type Level } from "../hares/rivals";
import type { ConnectedPlayer } from "../players/connected-player";
import { onRename } from "../server/guest";
import type { OutboxListener } from "../server/outbox";
import type { Reply } from "../server/reply";
import { html } from "../ui/dom";
import { everyTick } from "../ui/every-tick";
import { fitAboveKeyboard } from "../ui/fit-above-keyboard";
import { celebrate } from "./confetti";
import type { PlayExtension } from "./extension";
import { FoundWordsPanel } from "./found-words";
import { LeaderboardPanel, liveTitle } from "./leaderboard";
import { StatusBar } from "./status-bar";
import { toneOf, VerdictLine } from "./verdict-line";
import { WordInput } from "./word-input";
import type * as Protocol from "../server/protocol";

const TICKING_SECONDS = 5;

export interface PlayContext extends Omit<ConnectedPlayer, "me"> {
  readonly me: Protocol.Player;
  /** Whether there are rivals to rank against. */
  readonly ranked: boolean;
  /** The player's rating, if they have one. It decides which hares they race. */
  readonly rating?: Level | null;
}

/**
 * The screen of a running round, of any mode and size, timed or not. It stops when `signal` aborts.
 */
export class PlayScreen {
  readonly element: HTMLElement;
  readonly #context: PlayContext;
  readonly #grid: Grid;
  readonly #boardArea: HTMLElement;
  readonly #input: WordInput;

  readonly #leaderboardPanel: LeaderboardPanel | null;
  readonly #rivals: LiveRivals;
  readonly #extensions: readonly PlayExtension[];
  readonly #statusBar = new StatusBar();
  readonly #verdict = new VerdictLine();
  readonly #foundWords: FoundWordsPanel;
  #leaderboard: Protocol.Leaderboard | null = null;
  #score = 0;
  #hares: readonly HareScore[] = [];

  constructor(
    round: Protocol.Round,
    context: PlayContext,
    signal: AbortSignal,
    extensions?: (board: Board) => readonly PlayExtension[],
  ) {
    this.#context = context;
    this.#foundWords = new FoundWordsPanel(round.ends_at === null);
    this.#grid = new Grid(round.grid);
    const board = new Board(this.#grid);
    const timeUp = html("p", { class: "time-up" }, "Temps écoulé !");
    this.#boardArea = html("div", { class: "board-area" }, board.element, timeUp);
    this.#input = new WordInput(
      board,
      (word, path) => context.outbox.add(round.round_id, word, path),
      signal,
    );
    this.#leaderboardPanel = context.ranked ? new LeaderboardPanel(signal, liveTitle(round)) : null;
    this.#rivals = liveRivals(round, context.clock, context.rating ?? null);
    this.#extensions = extensions?.(board) ?? [];
    this.#statusBar.addControls(this.#extensions.flatMap(({ control }) => control ?? []));
    const panels = [this.#leaderboardPanel?.element, ...this.#extensions.map(({ panel }) => panel)];

    this.element = html(
      "div",
      { class: "play" },
      this.#statusBar.element,
      this.#input.element,
      this.#verdict.element,
      this.#boardArea,
      html(
        "div",
        { class: "panels" },
        ...panels.filter((panel) => !!panel),
        this.#foundWords.element,
      ),
    );
    fitAboveKeyboard(signal);
    showFeedbackButton(signal);
    this.#subscribe(round, signal);
    this.#addWords([], 0);
    if (context.ranked && round.hares.length) everyTick(() => this.#followHares(), signal);
  }

  /** Shows the server's state after a join. */
  applySnapshot(snapshot: Protocol.Snapshot): void {
    this.#addWords(snapshot.words, snapshot.score);
    this.#updateLeaderboard(snapshot.leaderboard);
    for (const extension of this.#extensions) extension.applySnapshot?.(snapshot);
  }

  #subscribe({ round_id, starts_at, ends_at }: Protocol.Round, signal: AbortSignal): void {
    const { connection, clock, outbox } = this.#context;
    const ours = (update: { round_id: string }) => update.round_id === round_id;
    connection.on(
      "leaderboard",
      (update) => this.#updateLeaderboard(ours(update) ? update : null),
      signal,
    );
    const onFound = (update: Protocol.SocketNews["word.found"]) => {
      if (ours(update)) this.#addWords([update], update.score);
    };
    connection.on("word.found", onFound, signal);
    // The player's own row takes its nickname from `me`.
    onRename(() => this.#updateLeaderboard(null), signal);
    connection.on("room.updated", () => this.#updateLeaderboard(null), signal);
    const wordListener: OutboxListener = {
      onPending: (submission) => {
        if (ours(submission)) this.#showPending(submission);
      },
      onReply: (submission, reply) => {
        if (ours(submission)) this.#showVerdict(submission, reply);
      },
    };
    outbox.listen(wordListener, signal);
    for (const submission of outbox.waitingIn(round_id)) this.#showPending(submission);

    if (ends_at === null) return;
    const showTime = (seconds: number) => {
      this.#statusBar.showTime(seconds, (ends_at - starts_at) / 1000);
      this.#input.lock(seconds === 0);
      this.element.classList.toggle("over", seconds === 0);
      if (seconds === 0) connection.expectNews(signal);
      if (seconds <= TICKING_SECONDS) cue(seconds ? "tick" : "end");
    };
    clock.countDown(ends_at, showTime, signal);
  }

  #showPending(submission: Protocol.WordSubmit): void {
    this.#verdict.show("delayed", `${quoted(submission.word)} attend d’être envoyé`);
    this.#foundWords.showPending(submission);
  }

  #showVerdict(submission: Protocol.WordSubmit, reply: Reply<Protocol.WordAnswer>): void {
    const tone = reply.ok ? toneOf(reply.verdict) : "refused";
    const sentence = reply.ok ? verdictSentence(reply, submission.word) : reply.error.message;
    const isUnknown = reply.ok && reply.verdict === "not_a_word";
    this.#verdict.show(tone, sentence, isUnknown ? submission.word : undefined);
    this.#foundWords.endPending(submission, tone === "refused" ? sentence : null);
    if (!reply.ok) return;
    this.#input.flash(submission.path ?? this.#grid.findPath(reply.key), tone);
    if (tone !== "accepted") return;
    this.#addWords([reply], reply.score);
    if (praise(reply.key)) celebrate(this.#boardArea, reply.key);
  }

  #addWords(words: readonly Protocol.OwnWord[], score: number): void {
    const fresh = words.filter((word) => this.#foundWords.add(word));
    // Answers, snapshots and other tabs' words may arrive out of order, and a live score never
    // falls.
    this.#score = Math.max(this.#score, score);
    this.#statusBar.showScore(this.#score);
    for (const extension of this.#extensions) extension.onWordsFound?.(fresh, this.#score);
    this.#updateLeaderboard(null);
  }

  #updateLeaderboard(update: Protocol.Leaderboard | null): void {
    if (update && update.version >= (this.#leaderboard?.version ?? 0)) this.#leaderboard = update;
    if (!this.#leaderboardPanel) return;
    const own = ownStanding(this.#leaderboard, this.#context.me, this.#score);
    const players = Math.max(own.rank, this.#leaderboard?.players ?? 1);
    this.#hares = this.#haresNow();
    this.#leaderboardPanel.show(this.#leaderboard?.top ?? [], own, this.#hares);
    // A rank among one player would say nothing.
    const hare = players === 1 && hareToWatch(this.#hares, this.#score);
    if (hare) this.#statusBar.showLead(this.#score - hare.score, hare.name);
    else this.#statusBar.showRank(own.rank, players);
  }

  #haresNow(): HareScore[] {
    return this.#rivals(this.#leaderboard ? countPeople(this.#leaderboard) : 1, this.#score);
  }

  #followHares(): void {
    if (JSON.stringify(this.#haresNow()) !== JSON.stringify(this.#hares))
      this.#updateLeaderboard(null);
  }
}
