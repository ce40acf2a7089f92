import { count } from "../french/numbers";
import { roundLength } from "../french/round-length";
import { lastUnlockedLevel } from "../game/journey";
import type { Level } from "../server/protocol";
import { startScreen } from "../solo/start-screen";
import { html } from "../ui/dom";
import { actionNotice } from "../ui/notice";
import { requestButton, type SendRequest } from "../ui/request-button";
import { regionOf } from "./regions";
import { stars } from "./stars";
import { targetList } from "./targets";

export const mapLink = () => html("a", { class: "more-link", href: "/parcours" }, "Voir la carte");

/** Before a level: its targets, and the best that the player has done on it. */
export function levelStartScreen(
  { level, targets, best, stars: won }: Level,
  start: SendRequest,
): HTMLElement {
  const die = html("span", { class: "level-die", "aria-hidden": "true" }, String(level));
  return startScreen(
    {
      art: html("div", { class: "trophy" }, stars(won), die),
      eyebrow: regionOf(level).name,
      title: `Niveau ${level}`,
      text:
        best === null
          ? `${roundLength()} pour décrocher les étoiles. Une seule suffit pour avancer.`
          : `Ton record : ${count(best, "point")}. La grille n’a pas changé.`,
    },
    targetList(targets, best ?? 0),
    requestButton("button primary large", start, best === null ? "Jouer" : "Rejouer"),
    mapLink(),
  );
}

/** Shown instead of a level that is locked or does not exist. */
export function unavailableLevelNotice(
  level: Level | undefined,
  levels: readonly Level[],
): HTMLElement {
  const open = lastUnlockedLevel(levels);
  const openLevelLink = html(
    "a",
    { class: "button primary", href: `/parcours/${open}` },
    `Aller au niveau ${open}`,
  );
  if (!level) {
    return actionNotice(
      "HEIN",
      "Niveau introuvable",
      `Le parcours compte ${levels.length} niveaux.`,
      openLevelLink,
    );
  }
  const why = `Gagne une étoile au niveau ${level.level - 1} pour ouvrir celui-ci.`;
  return actionNotice("CLÉ", `Le niveau ${level.level} est verrouillé`, why, openLevelLink);
}
