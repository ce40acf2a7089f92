import type { WordSubmit } from "./protocol";
import { StoredList, type TextStorage } from "./stored-list";
import { StoredText } from "./stored-text";

interface StoredWord {
  readonly player_id: string;
  readonly submission: WordSubmit;
  /** True once the server has said that its round was over. */
  readonly late: boolean;
}

const MAX_WORDS = 500;

/** The words that have no verdict yet, and those that came too late. They outlive the page. */
export class UnconfirmedWords {
  readonly #list: StoredList<StoredWord>;
  readonly #changes = new EventTarget();

  constructor(storage: TextStorage) {
    this.#list = new StoredList(storage, MAX_WORDS);
  }

  /** The words that earlier pages left for this one to send. */
  leftOver(playerId: string): WordSubmit[] {
    return this.#list
      .read()
      .filter(({ player_id, late }) => player_id === playerId && !late)
      .map(({ submission }) => submission);
  }

  /** What a player entered in a round, and that is pending or late. */
  ofRound(playerId: string, roundId: string): string[] {
    return this.#list
      .read()
      .filter((word) => word.player_id === playerId && word.submission.round_id === roundId)
      .map(({ submission }) => submission.word);
  }

  add(player_id: string, submission: WordSubmit): void {
    this.#write([...this.#list.read(), { player_id, submission, late: false }]);
  }

  /** Forgets a word that has its verdict, unless it was late: the results will list it. */
  resolve({ submission_id }: WordSubmit, late: boolean): void {
    this.#write(
      this.#list.read().flatMap((word) => {
        if (word.submission.submission_id !== submission_id) return [word];
        return late ? [{ ...word, late }] : [];
      }),
    );
  }

  clear(): void {
    this.#write([]);
  }

  onChange(listener: () => void, signal: AbortSignal): void {
    this.#changes.addEventListener("change", listener, { signal });
  }

  #write(words: readonly StoredWord[]): void {
    this.#list.write(words);
    this.#changes.dispatchEvent(new Event("change"));
  }
}

export const unconfirmedWords = new UnconfirmedWords(
  new StoredText("localStorage", "chasse.words"),
);
