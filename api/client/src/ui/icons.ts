import { svg } from "./dom";

const STROKES = {
  again: "M5 12a7 7 0 1 0 2.5-5.4M7 2.5V7h4.5",
  check: "m5 12.5 4.5 4.5L19 7.5",
  cross: "m6.5 6.5 11 11m0-11-11 11",
  outward: "M8 16l9-9M9 7h8v8",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  send: "M5 12h14m-6-6 6 6-6 6",
  wait: "M12 7v5l3 2m6-2a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
};

export type Icon = keyof typeof STROKES;

export function icon(name: Icon): SVGElement {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: STROKES[name] }));
}
