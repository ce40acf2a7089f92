import { avatar } from "../players/avatar-and-name";
import { html, spoken } from "../ui/dom";
import { gainOf, outcomeOf, toneOfStep, wordOf } from "./captions";
import type { Beat } from "./frames";

const MOST_ROWS = 14;

/** The last words played, the latest first. */
export class Feed {
  readonly #none = html("li", {}, "Aucun encore");
  readonly #list = html("ol", {}, this.#none);
  readonly #title = html("h2", {}, "Derniers mots");
  readonly element = html("section", { class: "panel feed" }, this.#title, this.#list);
  #rows = new Map<Beat, HTMLElement>();

  show(beats: readonly Beat[], played: number): void {
    const latest = beats.slice(Math.max(0, played - MOST_ROWS), played).reverse();
    if (latest[0] === this.#rows.keys().next().value) return;
    this.#rows = new Map(latest.map((beat) => [beat, this.#rows.get(beat) ?? row(beat)]));
    this.#list.replaceChildren(...(latest.length ? this.#rows.values() : [this.#none]));
  }
}

function row({ steps: [step] }: Beat): HTMLElement {
  return html(
    "li",
    { "data-tone": toneOfStep(step) },
    avatar(step),
    spoken(step.nickname),
    html(step.display && step.points <= 0 ? "s" : "span", { class: "word" }, wordOf(step)),
    step.points !== 0 && html("b", {}, gainOf(step)),
    spoken(outcomeOf(step) ?? ""),
  );
}
