import type { SelectableChip } from "../results/word-lists";
import type { Advice } from "../server/protocol";
import { html } from "../ui/dom";
import { Meter } from "../ui/meter";

const MAX_WORDS = 6;
const TITLE = "Les autres les ont vus";

/** The missed words that the most rivals found, each with how many did. */
export function popularWords(
  { popular, rivals }: Advice,
  selectableChip: SelectableChip,
): HTMLElement | null {
  if (popular.length === 0) return null;
  const rows = popular.slice(0, MAX_WORDS).flatMap(({ word, finders }) => {
    const meter = new Meter();
    meter.show(finders, rivals);
    const share = `${finders.toLocaleString("fr")} sur ${rivals.toLocaleString("fr")}`;
    return [selectableChip(word), meter.element, html("small", {}, share)];
  });
  return html(
    "section",
    {},
    html("h3", {}, TITLE),
    html("div", { class: "popular", role: "radiogroup", "aria-label": TITLE }, ...rows),
  );
}
