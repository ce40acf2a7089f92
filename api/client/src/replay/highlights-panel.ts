import { clockTime } from "../french/numbers";
import { button, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { gist, KINDS, type Moment } from "./highlights";

/** The round's great moments, each a button that jumps to it. */
export class Highlights {
  readonly element: HTMLElement;
  readonly #list = html("ol");
  #buttons = new Map<Moment, HTMLElement>();
  #current: HTMLElement | undefined;
  readonly #jump: (moment: Moment) => void;

  constructor(jump: (moment: Moment) => void) {
    const title = html("h2", {}, "Temps forts");
    this.element = html("section", { class: "panel highlights" }, title, this.#list);
    this.#jump = jump;
  }

  list(moments: readonly Moment[], duration: number): void {
    this.#buttons = new Map(moments.map((moment) => [moment, this.#button(moment, duration)]));
    this.#list.replaceChildren(...[...this.#buttons.values()].map((each) => html("li", {}, each)));
    this.element.hidden = moments.length === 0;
  }

  /** Marks the latest moment reached, and keeps it in sight without scrolling the page. */
  reach(moment: Moment | undefined): void {
    const current = moment && this.#buttons.get(moment);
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

  #button(moment: Moment, duration: number): HTMLElement {
    const { shape, title } = KINDS[moment.kinds[0]];
    return button(
      {},
      () => this.#jump(moment),
      html("span", { class: "mark", "data-kind": moment.kinds[0] }, icon(shape)),
      html("b", {}, title),
      html("small", {}, clockTime(Math.min(moment.time, duration))),
      html("span", { class: "gist" }, gist(moment)),
    );
  }
}
