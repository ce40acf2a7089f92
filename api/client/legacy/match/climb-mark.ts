import type { MatchPlace } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { placesGained } from "./wording";

/** An arrow with the number of places that a player gained in the latest round, if any. */
export function climbMark({ rank, previous_rank }: MatchPlace): HTMLElement | null {
  const places = (previous_rank ?? rank) - rank;
  if (places <= 0) return null;
  return html(
    "span",
    { class: "climb", title: placesGained(places) },
    html("span", { "aria-hidden": "true" }, `▲${places}`),
    screenReaderText(placesGained(places)),
  );
}
