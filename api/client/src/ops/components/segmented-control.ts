import { html } from "../../ui/dom";
import { capitalise } from "../format";
import { choice, chosen } from "../live/query-params";
import type { Span } from "../protocol";

export const SPANS: Record<Span, string> = { hour: "Hour", day: "Day", week: "Week" };

/** A row of options, of which the address holds one under `name`. */
export class Segments<Key extends string> {
  readonly #name: string;
  readonly #labels: Record<Key, string>;
  readonly #usual: Key;

  constructor(name: string, labels: Record<Key, string>, usual: NoInfer<Key>) {
    this.#name = name;
    this.#labels = labels;
    this.#usual = usual;
  }

  get current(): Key {
    const key = chosen(this.#name) ?? "";
    return Object.hasOwn(this.#labels, key) ? (key as Key) : this.#usual;
  }

  draw(): HTMLElement {
    const links = Object.entries<string>(this.#labels).map(([key, label]) =>
      choice({ [this.#name]: key }, label, key === this.current ? { "aria-current": "true" } : {}),
    );
    const group = { class: "segments", role: "group", "aria-label": capitalise(this.#name) };
    return html("div", group, ...links);
  }
}
