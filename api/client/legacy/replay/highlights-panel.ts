import { clockTime } from "../french/numbers";
import { button, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { describeHighlight, HIGHLIGHT_KINDS, type HighlightFrame } from "./highlights";

/** Lists the round's highlights, each as a button that jumps to it. */
export class HighlightsPanel {
  readonly element: HTMLElement;
  readonly #list = html("ol");
  #buttons = new Map<HighlightFrame, HTMLElement>();
  #current: HTMLElement | undefined;
  readonly #jump: (highlight: HighlightFrame) => void;

  constructor(jump: (highlight: HighlightFrame) => void) {
    const title = html("h2", {}, "Temps forts");
    this.element = html("section", { class: "panel highlights" }, title, this.#list);
    this.#jump = jump;
  }

  show(highlights: readonly HighlightFrame[], duration: number): void {
    this.#buttons = new Map(
      highlights.map((highlight) => [highlight, this.#button(highlight, duration)]),
    );
    this.#list.replaceChildren(...[...this.#buttons.values()].map((each) => html("li", {}, each)));
    this.element.hidden = highlights.length === 0;
  }

  /** Marks the latest highlight reached, and keeps it in view without scrolling the page. */
  markCurrent(highlight: HighlightFrame | undefined): void {
    const current = highlight && this.#buttons.get(highlight);
    if (current === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    this.#current = current;
    current?.setAttribute("aria-current", "step");
    if (this.#list.matches(":hover")) return;
    this.#list.scrollTo({
      left: (current?.offsetLeft ?? 0) - this.#list.clientWidth / 5,
      top: (current?.offsetTop ?? 0) - this.#list.clientHeight / 3,
    });
  }

  #button(highlight: HighlightFrame, duration: number): HTMLElement {
    const { shape, title } = HIGHLIGHT_KINDS[highlight.kinds[0]];
    return button(
      {},
      () => this.#jump(highlight),
      html("span", { class: "mark", "data-kind": highlight.kinds[0] }, icon(shape)),
      html("b", {}, title),
      html("small", {}, clockTime(Math.min(highlight.time, duration))),
      html("span", { class: "highlight-text" }, describeHighlight(highlight)),
    );
  }
}
