import { wordButton } from "../meanings/word-button";
import { avatar, nameAsText } from "../players/avatar-and-name";
import { html, screenReaderText } from "../ui/dom";
import { gainOf, outcomeOf, toneOfStep, wordOf } from "./captions";
import type { Frame } from "./frames";

const MAX_ROWS = 14;

/** The last words played, the latest first. */
export class RecentWordsPanel {
  readonly #none = html("li", {}, "Aucun encore");
  readonly #list = html("ol", {}, this.#none);
  readonly #title = html("h2", {}, "Derniers mots");
  readonly element = html("section", { class: "panel recent-words" }, this.#title, this.#list);
  #rows = new Map<Frame, HTMLElement>();

  show(frames: readonly Frame[], played: number): void {
    const latest = frames.slice(Math.max(0, played - MAX_ROWS), played).reverse();
    if (latest[0] === this.#rows.keys().next().value) return;
    this.#rows = new Map(latest.map((frame) => [frame, this.#rows.get(frame) ?? row(frame)]));
    this.#list.replaceChildren(...(latest.length ? this.#rows.values() : [this.#none]));
  }
}

function row({ steps: [step] }: Frame): HTMLElement {
  return html(
    "li",
    { "data-tone": toneOfStep(step) },
    avatar(step),
    screenReaderText(nameAsText(step)),
    html(
      "span",
      { class: "word" },
      wordButton(step, html(step.display && step.points <= 0 ? "s" : "span", {}, wordOf(step))),
    ),
    step.points !== 0 && html("b", {}, gainOf(step)),
    screenReaderText(outcomeOf(step) ?? ""),
  );
}
