import { html } from "./dom";

export type Figure = readonly [value: string | number, label: string];

/** A few numbers side by side, each over its label. */
export function figures(...shown: (Figure | false)[]): HTMLElement {
  const items = shown
    .filter((figure) => figure !== false)
    .map(([value, label]) => html("li", {}, html("b", {}, value.toLocaleString("fr")), " ", label));
  return html("ul", { class: "figures" }, ...items);
}
