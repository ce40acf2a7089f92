// A running round as its player knows it, from the server's news and their own words.
import { batch, computed, signal } from "@preact/signals";

import { praise, quoted, verdictSentence } from "../../game/french/verdicts";
import { Grid } from "../../game/grid";
import type * as Protocol from "../../server/protocol";
import type { Reply } from "../../server/reply";
import type { Live } from "../../site/live";
import { type Tone, toneOf } from "../board/board";
import { WordInput } from "../board/word-input";
import { cue } from "./feedback";

/** `asked` tells that it is on the round's secret list. */
export type FoundWord = Protocol.OwnWord & { readonly asked?: boolean };

/** A word that waits for its verdict, or that waited and was then refused. */
export interface DelayedWord {
  readonly submission: Protocol.WordSubmit;
  readonly whyRefused?: string;
}

export interface LastVerdict {
  /** Tells two equal verdicts apart. */
  readonly id: string;
  readonly tone: Exclude<Tone, "traced"> | "delayed";
  readonly sentence: string;
  /** What to look up in the word checker. */
  readonly unknownWord?: string | false;
}

export class Play {
  readonly round: Protocol.Round;
  readonly grid: Grid;
  readonly input: WordInput;
  /** Oldest first. */
  readonly entries = signal<readonly (FoundWord | DelayedWord)[]>([]);
  readonly words = computed(() => this.entries.value.filter((entry) => "key" in entry));
  readonly score = signal(0);
  readonly leaderboard = signal<Protocol.Leaderboard | null>(null);
  readonly verdict = signal<LastVerdict | null>(null);
  /** The key of the latest long word. */
  readonly celebrated = signal<string | null>(null);
  /** The server's state at the latest join, for what only some modes use. */
  readonly snapshot = signal<Protocol.Snapshot | null>(null);

  constructor(round: Protocol.Round, { outbox }: Live) {
    this.round = round;
    this.grid = new Grid(round.grid);
    this.input = new WordInput(this.grid, (word, path) => outbox.add(round.round_id, word, path));
    for (const submission of outbox.waitingIn(round.round_id)) this.delay(submission);
  }

  applySnapshot(snapshot: Protocol.Snapshot): void {
    const words = snapshot.words.map((word) => ({
      ...word,
      asked: snapshot.asked_found.includes(word.key),
    }));
    this.addWords(words, snapshot.score);
    this.rank(snapshot.leaderboard);
    this.snapshot.value = snapshot;
  }

  /** Answers, snapshots and other tabs' words may come twice and out of order. A live score never falls. */
  addWords(words: readonly FoundWord[], score: number): void {
    const all = [...this.entries.peek(), ...words];
    this.entries.value = [
      ...new Map(all.map((each) => ["key" in each ? each.key : each, each])).values(),
    ];
    this.score.value = Math.max(this.score.peek(), score);
  }

  rank(update: Protocol.Leaderboard | null): void {
    if (update && update.version >= (this.leaderboard.peek()?.version ?? 0))
      this.leaderboard.value = update;
  }

  delay(submission: Protocol.WordSubmit): void {
    const sentence = `${quoted(submission.word)} attend d’être envoyé`;
    this.verdict.value = { id: `${submission.submission_id}?`, tone: "delayed", sentence };
    this.entries.value = [...this.entries.peek(), { submission }];
  }

  answer(submission: Protocol.WordSubmit, reply: Reply<Protocol.WordAnswer>): void {
    const tone = reply.ok ? toneOf(reply.verdict) : "refused";
    const sentence = reply.ok ? verdictSentence(reply, submission.word) : reply.error.message;
    const unknownWord = reply.ok && reply.verdict === "not_a_word" && submission.word;
    this.verdict.value = { id: submission.submission_id, tone, sentence, unknownWord };
    cue(tone);
    // A refused one stays in the list: after an outage, only the last of many verdicts can be read.
    this.entries.value = this.entries.peek().flatMap<FoundWord | DelayedWord>((entry) => {
      if ("key" in entry || entry.submission !== submission) return entry;
      return tone === "refused" ? { submission, whyRefused: sentence } : [];
    });
    if (!reply.ok) return;
    this.input.flash(submission.path ?? this.grid.findPath(reply.key), tone);
    if (tone !== "accepted") return;
    this.addWords([reply], reply.score);
    if (praise(reply.key)) this.celebrated.value = reply.key;
  }
}

/** Holds the round that a page is playing or watching, if any, and passes it its news. */
export class CurrentRound {
  readonly play = signal<Play | null>(null);
  readonly #live: Live;

  constructor(live: Live) {
    this.#live = live;
    live.connection.on("leaderboard", (board) => this.playOf(board)?.rank(board));
    live.connection.on("word.found", (word) => this.playOf(word)?.addWords([word], word.score));
    live.outbox.listen({
      onPending: (word) => this.playOf(word)?.delay(word),
      onReply: (word, reply) => this.playOf(word)?.answer(word, reply),
    });
  }

  /** The current play, if it is of this round. */
  playOf({ round_id }: { readonly round_id: string }): Play | null {
    const play = this.play.peek();
    return play?.round.round_id === round_id ? play : null;
  }

  /** The server may repeat a start, and the round then goes on as it was. */
  begin(round: Protocol.Round, snapshot: Protocol.Snapshot | null = null): void {
    batch(() => {
      const play = (this.play.value = this.playOf(round) ?? new Play(round, this.#live));
      if (snapshot) play.applySnapshot(snapshot);
    });
  }

  end(): void {
    this.play.value = null;
  }
}
