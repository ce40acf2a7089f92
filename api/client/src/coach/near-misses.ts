import { count } from "../french/numbers";
import type { Choice } from "../results/word-lists";
import type { Lesson, NearMiss } from "../server/replays";
import { button, html } from "../ui/dom";
import { commonPoints, families, type Family } from "./analysis";

const FIRST_FAMILIES = 3;

const KINSHIP: Record<NearMiss["kind"], string> = {
  inflection: "autres formes",
  extension: "une lettre de plus",
  anagram: "mêmes cases",
};

/** What the player nearly had, under each word that they did find. */
export function nearMisses(lesson: Lesson, choice: Choice): HTMLElement | null {
  const all = families(lesson.near_misses);
  if (all.length === 0) return null;
  const rows = (some: Family[]) => some.map((family) => row(family, choice));
  const list = html("ul", { class: "families" }, ...rows(all.slice(0, FIRST_FAMILIES)));
  const unfold = () => {
    const others = rows(all.slice(FIRST_FAMILIES));
    list.append(...others);
    others[0]?.querySelector("input")?.focus({ preventScroll: true });
    more.remove();
  };
  const more = button({ class: "button small more" }, unfold, "Voir la suite");
  const common = commonPoints(lesson.near_misses);
  const easy = common && common < lesson.points_left ? `, dont ${common} en mots courants` : "";
  return html(
    "section",
    {},
    html("h3", {}, "Tu y étais presque"),
    html(
      "p",
      {},
      html("b", {}, count(lesson.points_left, "point")),
      ` à deux pas de tes mots${easy}.`,
    ),
    list,
    all.length > FIRST_FAMILIES && more,
  );
}

function row({ source, misses }: Family, choice: Choice): HTMLElement {
  const kinships = new Set(misses.map(({ kind }) => KINSHIP[kind]));
  const worth = misses.reduce((sum, { word }) => sum + word.points, 0);
  const choices = misses.map(({ word }) => {
    const label = choice(word);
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
      html("small", {}, [...kinships].join(", ")),
      html("b", {}, `+${worth}`),
    ),
    html(
      "div",
      { class: "chips", role: "radiogroup", "aria-label": `Près de ${source}` },
      ...choices,
    ),
  );
}
