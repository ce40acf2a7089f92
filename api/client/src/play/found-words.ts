import { count } from "../french/numbers";
import type { OwnWord } from "../server/protocol";
import { html } from "../ui/dom";
import { wordChip } from "../ui/word-chip";

/** The player's own words, the latest first. */
export class FoundWordsPanel {
  readonly #keys = new Set<string>();
  readonly #title = html("h2", {}, "Tes mots");
  readonly #list = html("ul", { class: "chips", tabindex: 0, "aria-label": "Tes mots" });
  readonly element = html(
    "section",
    { class: "panel finds" },
    this.#title,
    this.#list,
    html("p", { class: "finds-none" }, "Trois lettres qui se touchent, et c’est parti."),
  );

  /**
   * Returns whether the word is new. It may come twice: in a snapshot, and in the answer to a
   * retry.
   */
  add(word: OwnWord): boolean {
    if (this.#keys.has(word.key)) return false;
    this.#keys.add(word.key);
    this.#title.textContent = count(this.#keys.size, "mot");
    this.#list.prepend(html("li", {}, wordChip(word)));
    return true;
  }
}
