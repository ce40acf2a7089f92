import { count } from "../french/numbers";
import { wordButton } from "../meanings/word-button";
import type { OwnWord, WordSubmit } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { icon } from "../ui/icons";
import { wordChip } from "../ui/word-chip";

/** The player's own words, the latest first, with those that wait for their verdict. */
export class FoundWordsPanel {
  readonly #keys = new Set<string>();
  readonly #pending = new Map<WordSubmit, HTMLElement>();
  readonly #title = html("h2", {}, "Tes mots");
  readonly #list = html("ul", { class: "chips", tabindex: 0, "aria-label": "Tes mots" });
  readonly element = html(
    "section",
    { class: "panel finds" },
    this.#title,
    this.#list,
    html("p", { class: "finds-none" }, "Trois lettres qui se touchent, et c’est parti."),
  );

  readonly #explains: boolean;

  /** With `explains`, a tap opens a word's meaning. Against the clock, that would be in the way. */
  constructor(explains: boolean) {
    this.#explains = explains;
  }

  /**
   * Returns whether the word is new. It may come twice: in a snapshot, and in the answer to a
   * retry.
   */
  add(word: OwnWord): boolean {
    if (this.#keys.has(word.key)) return false;
    this.#keys.add(word.key);
    this.#title.textContent = count(this.#keys.size, "mot");
    const chip = wordChip(word);
    this.#list.prepend(html("li", {}, this.#explains ? wordButton(word, chip) : chip));
    return true;
  }

  showPending(submission: WordSubmit): void {
    const word = submission.word.trim().toLowerCase();
    const item = html(
      "li",
      { class: "pending-word" },
      icon("wait"),
      word,
      screenReaderText(", en attente"),
    );
    this.#pending.set(submission, item);
    this.#list.prepend(item);
  }

  /**
   * A pending word that is refused stays, struck through: verdicts come all at once after an outage,
   * and only the last can be read.
   */
  endPending(submission: WordSubmit, whyRefused: string | null): void {
    const item = this.#pending.get(submission);
    this.#pending.delete(submission);
    if (whyRefused === null) {
      item?.remove();
    } else {
      const word = html("s", { title: whyRefused }, submission.word.trim().toLowerCase());
      const refused = html(
        "li",
        { class: "refused-word" },
        icon("cross"),
        word,
        screenReaderText(` : ${whyRefused}`),
      );
      item?.replaceWith(refused);
    }
  }
}
