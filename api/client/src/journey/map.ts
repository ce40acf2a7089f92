import { count } from "../french/numbers";
import { ALL_STARS, frontier, starsWon } from "../game/journey";
import { avatar } from "../players/avatar-and-name";
import type { Level } from "../server/progress";
import type { Player, Round } from "../server/protocol";
import { html, spoken, svg } from "../ui/dom";
import { icon } from "../ui/icons";
import { LEVELS_A_REGION, regionOf } from "./regions";
import { stars } from "./stars";

/** How far across the map a level stands, in percent. The road winds once through each region. */
function across(level: number): number {
  return 50 + 30 * Math.sin(((level - 1) / (LEVELS_A_REGION / 2)) * Math.PI);
}

/** Every level along one road, with the player's own die where they have got to. */
export function journeyMap(levels: readonly Level[], me: Player, underWay?: Round): HTMLElement {
  const here = underWay?.level ?? frontier(levels);
  const stop = (level: Level) => roadStop(level, levels[level.level], level.level === here && me);
  const regions = levels
    .filter((_, index) => index % LEVELS_A_REGION === 0)
    .map(({ level }) => region(levels.slice(level - 1, level - 1 + LEVELS_A_REGION), level, stop));
  const verb = underWay ? "Reprendre" : "Jouer";
  const bar = html(
    "div",
    { class: "journey-bar" },
    tally(levels),
    html(
      "a",
      { class: "button primary small", href: `/parcours/${here}` },
      `${verb} le niveau ${here}`,
    ),
  );
  return html("div", { class: "journey" }, bar, ...regions);
}

function tally(levels: readonly Level[]): HTMLElement {
  const won = html("b", {}, String(starsWon(levels)));
  const outOf = `sur ${ALL_STARS * levels.length}`;
  return html("p", { class: "star-tally" }, icon("star"), won, spoken("étoiles"), " ", outOf);
}

function region(levels: readonly Level[], first: number, stop: (level: Level) => Node) {
  const { name, hue } = regionOf(first);
  const sign = html("header", {}, html("h2", {}, name), tally(levels));
  const section = html("section", { class: "region" }, sign, html("ol", {}, ...levels.map(stop)));
  section.style.setProperty("--land", String(hue));
  return section;
}

function roadStop(level: Level, next: Level | undefined, pawn: Player | false): HTMLElement {
  const number = level.level;
  const die = html("span", { class: "level-die" }, spoken("Niveau "), String(number));
  const best = level.best !== null && html("small", {}, count(level.best, "point"));
  const marker = level.unlocked
    ? html(
        "a",
        { class: "level", href: `/parcours/${number}`, ...(pawn && { "aria-current": "step" }) },
        die,
        html("span", { class: "level-record" }, stars(level.stars), best),
        pawn && avatar(pawn),
      )
    : html("span", { class: "level locked" }, die, icon("lock"), spoken(", verrouillé"));
  const item = html("li", {}, next ? road(next) : null, scenery(number), marker);
  item.classList.toggle("eastern", across(number) > 50);
  item.style.setProperty("--across", `${across(number)}%`);
  return item;
}

/** The stretch that leads to a level from the one before. */
function road({ level, unlocked }: Level): SVGElement {
  const points = Array.from({ length: 9 }, (_, step) => `${across(level - 1 + step / 8)},${step}`);
  const frame = { viewBox: "0 0 100 8", preserveAspectRatio: "none", "aria-hidden": "true" };
  const line = svg("polyline", { points: points.join(" ") });
  return svg("svg", { class: unlocked ? "road travelled" : "road", ...frame }, line);
}

function scenery(level: number): SVGElement {
  const frame = { class: "scenery", viewBox: "0 0 48 48", "aria-hidden": "true" };
  return svg("svg", frame, svg("path", { d: regionOf(level).scenery }));
}
