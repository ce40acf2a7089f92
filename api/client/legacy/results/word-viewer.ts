import { Board } from "../board/board";
import { count } from "../french/numbers";
import type { ListedWord } from "../game/found-and-missed";
import type { Grid } from "../game/grid";
import { meaning } from "../meanings/meaning";
import { lookUp } from "../server/words";
import { button, html } from "../ui/dom";

/** Shows one word: its path on the grid, its points, and its meaning. */
export class WordViewer {
  readonly element: HTMLElement;
  readonly #board: Board;
  readonly #caption = html("div", { class: "caption" });
  readonly #meaning = html(
    "div",
    { class: "viewer-meaning", role: "region", "aria-label": "Sens du mot", tabindex: 0 },
    html("p", { class: "aside-note" }, "Touche un mot pour lire sa définition."),
  );

  constructor(grid: Grid) {
    this.#board = new Board(grid);
    const parts = [this.#board.element, this.#caption, this.#meaning];
    this.element = html("div", { class: "viewer" }, ...parts);
  }

  show(word: ListedWord, found: boolean): void {
    const [spelling = word.key, ...others] = word.spellings;
    const worth = word.cancelled ? "barré, car trouvé par plusieurs" : count(word.points, "point");
    this.#board.show(word.path, found ? "accepted" : "traced");
    this.#caption.replaceChildren(
      html("p", { class: "caption-word" }, spelling, " ", html("small", {}, others.join(", "))),
      html("p", {}, `${count(word.key.length, "lettre")} · ${worth}`),
    );
  }

  /** Adds the meaning of the word that is shown. */
  async explain({ display }: ListedWord): Promise<void> {
    const shown = meaning(display);
    this.#meaning.replaceChildren(shown);
    this.#meaning.scrollTop = 0;
    const word = await lookUp(display);
    const lemmas = new Set(word.ok ? word.readings.map(({ lemma }) => lemma) : []);
    if (lemmas.size < 2 || !shown.isConnected) return;
    const tabs = [...lemmas].map((lemma, place) =>
      button({ class: "chip" }, () => this.#scrollTo(place), lemma),
    );
    this.#caption.querySelector(".homographs")?.remove();
    this.#caption.append(html("p", { class: "chips homographs" }, ...tabs));
  }

  /** The box may have room for one homograph only. */
  #scrollTo(place: number): void {
    this.#meaning.scrollTop = this.#meaning.querySelectorAll("section")[place]?.offsetTop ?? 0;
  }
}
