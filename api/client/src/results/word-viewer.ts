import { Board } from "../board/board";
import { count } from "../french/numbers";
import type { ListedWord } from "../game/found-and-missed";
import type { Grid } from "../game/grid";
import { html, screenReaderText } from "../ui/dom";
import { icon } from "../ui/icons";

/** Shows one word: its path on the grid, its points, and links to its definitions. */
export class WordViewer {
  readonly element: HTMLElement;
  readonly #board: Board;
  readonly #caption = html("div", { class: "caption" });

  constructor(grid: Grid) {
    this.#board = new Board(grid);
    this.element = html("div", { class: "viewer" }, this.#board.element, this.#caption);
  }

  show(word: ListedWord, found: boolean): void {
    const [spelling = word.key, ...others] = word.spellings;
    const links = word.lemmas.map(definition);
    const worth = word.cancelled ? "barré, car trouvé par plusieurs" : count(word.points, "point");
    this.#board.show(word.path, found ? "accepted" : "traced");
    this.#caption.replaceChildren(
      html("p", { class: "caption-word" }, spelling, " ", html("small", {}, others.join(", "))),
      html("p", {}, `${count(word.key.length, "lettre")} · ${worth}`),
      html("p", { class: "definitions" }, ...(links.length ? ["Définition : ", ...links] : [])),
    );
  }
}

function definition(lemma: string): HTMLElement {
  const href = `https://fr.wiktionary.org/wiki/${encodeURIComponent(lemma)}`;
  return html(
    "a",
    { href, target: "_blank", rel: "noreferrer", title: "Définition sur le Wiktionnaire" },
    lemma,
    screenReaderText(" sur le Wiktionnaire"),
    icon("outward"),
  );
}
