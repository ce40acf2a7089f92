import { html } from "./dom";

export type Stat = readonly [value: string | number, label: string];

/** A few numbers side by side, each over its label. */
export function statsRow(...shown: (Stat | false)[]): HTMLElement {
  const items = shown
    .filter((stat) => stat !== false)
    .map(([value, label]) => html("li", {}, html("b", {}, value.toLocaleString("fr")), " ", label));
  return html("ul", { class: "figures" }, ...items);
}
