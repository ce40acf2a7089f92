import { count } from "../french/numbers";
import { frontier } from "../game/journey";
import type { Level } from "../server/progress";
import { prelude } from "../solo/start-screen";
import { html } from "../ui/dom";
import { halt } from "../ui/notice";
import { type Act, action } from "../ui/request-button";
import { regionOf } from "./regions";
import { stars } from "./stars";
import { targetList } from "./targets";

export const toMap = () => html("a", { class: "onward", href: "/parcours" }, "Voir la carte");

/** Before a level: its targets, and the best that the player has done on it. */
export function briefing({ level, targets, best, stars: won }: Level, start: Act): HTMLElement {
  const die = html("span", { class: "level-die", "aria-hidden": "true" }, String(level));
  return prelude(
    {
      art: html("div", { class: "trophy" }, stars(won), die),
      eyebrow: regionOf(level).name,
      title: `Niveau ${level}`,
      text:
        best === null
          ? "90 secondes pour décrocher les étoiles. Une seule suffit pour avancer."
          : `Ton record : ${count(best, "point")}. La grille n’a pas changé.`,
    },
    targetList(targets, best ?? 0),
    action("button primary large", start, best === null ? "Jouer" : "Rejouer"),
    toMap(),
  );
}

/** In the place of a level that is locked, or that the journey lacks. */
export function outOfReach(level: Level | undefined, levels: readonly Level[]): HTMLElement {
  const open = frontier(levels);
  const way = html(
    "a",
    { class: "button primary", href: `/parcours/${open}` },
    `Aller au niveau ${open}`,
  );
  if (!level) {
    return halt("HEIN", "Niveau introuvable", `Le parcours compte ${levels.length} niveaux.`, way);
  }
  const why = `Gagne une étoile au niveau ${level.level - 1} pour ouvrir celui-ci.`;
  return halt("CLÉ", `Le niveau ${level.level} est verrouillé`, why, way);
}
