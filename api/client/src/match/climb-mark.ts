import { html, screenReaderText } from "../ui/dom";
import { placesGained } from "./wording";

/** An arrow with the number of places that a player has gained, if they have. */
export function climbMark(places: number): HTMLElement | null {
  if (places <= 0) return null;
  return html(
    "span",
    { class: "climb", title: placesGained(places) },
    html("span", { "aria-hidden": "true" }, `▲${places}`),
    screenReaderText(placesGained(places)),
  );
}
