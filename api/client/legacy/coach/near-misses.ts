import { count } from "../french/numbers";
import { quoted } from "../french/verdicts";
import type { SelectableChip } from "../results/word-lists";
import type { Advice, NearMiss } from "../server/protocol";
import { button, html } from "../ui/dom";
import { commonPoints, groupNearMisses, type NearMissGroup } from "./analysis";

const GROUPS_SHOWN_FIRST = 3;

/** A word may belong to several lemmas, so its other forms say which one they come from. */
function kindLabel({ kind, lemma }: NearMiss): string {
  return {
    inflection: `formes de ${quoted(lemma ?? "")}`,
    extension: "une lettre de plus",
    anagram: "mêmes cases",
  }[kind];
}

/** Lists the words that the player nearly found, under the found word that each is close to. */
export function nearMisses(advice: Advice, selectableChip: SelectableChip): HTMLElement | null {
  const all = groupNearMisses(advice.near_misses);
  if (all.length === 0) return null;
  const rows = (some: NearMissGroup[]) => some.map((group) => row(group, selectableChip));
  const list = html("ul", { class: "families" }, ...rows(all.slice(0, GROUPS_SHOWN_FIRST)));
  const unfold = () => {
    const others = rows(all.slice(GROUPS_SHOWN_FIRST));
    list.append(...others);
    others[0]?.querySelector("input")?.focus({ preventScroll: true });
    more.remove();
  };
  const more = button({ class: "button small more" }, unfold, "Voir la suite");
  const common = commonPoints(advice.near_misses);
  const easy = common && common < advice.points_left ? `, dont ${common} en mots courants` : "";
  return html(
    "section",
    {},
    html("h3", {}, "Tu y étais presque"),
    html(
      "p",
      {},
      html("b", {}, count(advice.points_left, "point")),
      ` à deux pas de tes mots${easy}.`,
    ),
    list,
    all.length > GROUPS_SHOWN_FIRST && more,
  );
}

function row({ source, misses }: NearMissGroup, selectableChip: SelectableChip): HTMLElement {
  const kinds = new Set(misses.map(kindLabel));
  const worth = misses.reduce((sum, { word }) => sum + word.points, 0);
  const chips = misses.map(({ word }) => {
    const label = selectableChip(word);
    label.classList.toggle("uncommon", !word.common);
    return label;
  });
  return html(
    "li",
    {},
    html(
      "p",
      {},
      html("span", { class: "source" }, source),
      html("small", {}, [...kinds].join(", ")),
      html("b", {}, `+${worth}`),
    ),
    html(
      "div",
      { class: "chips", role: "radiogroup", "aria-label": `Près de ${source}` },
      ...chips,
    ),
  );
}
