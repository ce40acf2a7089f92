import { html } from "../../ui/dom";
import { capitalise } from "../format";
import { queryLink, queryParam } from "../live/query-params";

export const SPANS = { hour: "Hour", day: "Day", week: "Week" };
export type Span = keyof typeof SPANS;

/** A row of options. The query parameter `name` holds the selected one. */
export class SegmentedControl<Key extends string> {
  readonly #name: string;
  readonly #labels: Record<Key, string>;
  readonly #defaultKey: Key;

  constructor(name: string, labels: Record<Key, string>, defaultKey: NoInfer<Key>) {
    this.#name = name;
    this.#labels = labels;
    this.#defaultKey = defaultKey;
  }

  get current(): Key {
    const key = queryParam(this.#name) ?? "";
    return Object.hasOwn(this.#labels, key) ? (key as Key) : this.#defaultKey;
  }

  draw(): HTMLElement {
    const links = Object.entries<string>(this.#labels).map(([key, label]) =>
      queryLink(
        { [this.#name]: key },
        label,
        key === this.current ? { "aria-current": "true" } : {},
      ),
    );
    const group = { class: "segments", role: "group", "aria-label": capitalise(this.#name) };
    return html("div", group, ...links);
  }
}
