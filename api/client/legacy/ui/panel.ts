import { html } from "./dom";

export function panel(kind: string, title: string, ...body: (Node | false)[]): HTMLElement {
  return html("section", { class: `panel ${kind}` }, html("h2", {}, title), ...body);
}

/** A panel that starts folded on a phone, where its rows would push the words out of reach. */
export function foldingPanel(kind: string, title: string, note: string, ...body: Node[]) {
  const heading = html("h2", {}, `${title} `, html("small", {}, note));
  const details = html(
    "details",
    { class: `panel ${kind}` },
    html("summary", {}, heading),
    ...body,
  );
  details.open = matchMedia("(width >= 1000px)").matches;
  return details;
}
