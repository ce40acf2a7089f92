import { count } from "../french/numbers";
import { ALL_STARS, lastUnlockedLevel, starsWon } from "../game/journey";
import { avatar } from "../players/avatar-and-name";
import type { Level, Player, Round } from "../server/protocol";
import { html, screenReaderText, svg } from "../ui/dom";
import { icon } from "../ui/icons";
import { LEVELS_PER_REGION, regionOf } from "./regions";
import { stars } from "./stars";

/** A level's horizontal position on the map. The road winds once through each region. */
function leftPercent(level: number): number {
  return 50 + 30 * Math.sin(((level - 1) / (LEVELS_PER_REGION / 2)) * Math.PI);
}

/** Draws every level along one road, with the player's avatar on their current level. */
export function journeyMap(levels: readonly Level[], me: Player, underWay?: Round): HTMLElement {
  const here = underWay?.level ?? lastUnlockedLevel(levels);
  const drawLevel = (level: Level) =>
    levelItem(level, levels[level.level], level.level === here && me);
  const regions = levels
    .filter((_, index) => index % LEVELS_PER_REGION === 0)
    .map(({ level }) =>
      region(levels.slice(level - 1, level - 1 + LEVELS_PER_REGION), level, drawLevel),
    );
  const verb = underWay ? "Reprendre" : "Jouer";
  const bar = html(
    "div",
    { class: "journey-bar" },
    starCount(levels),
    html(
      "a",
      { class: "button primary small", href: `/parcours/${here}` },
      `${verb} le niveau ${here}`,
    ),
  );
  return html("div", { class: "journey" }, bar, ...regions);
}

function starCount(levels: readonly Level[]): HTMLElement {
  const won = html("b", {}, String(starsWon(levels)));
  const outOf = `sur ${ALL_STARS * levels.length}`;
  return html(
    "p",
    { class: "star-tally" },
    icon("star"),
    won,
    screenReaderText("étoiles"),
    " ",
    outOf,
  );
}

function region(levels: readonly Level[], first: number, drawLevel: (level: Level) => Node) {
  const { name, hue } = regionOf(first);
  const sign = html("header", {}, html("h2", {}, name), starCount(levels));
  const section = html(
    "section",
    { class: "region" },
    sign,
    html("ol", {}, ...levels.map(drawLevel)),
  );
  section.style.setProperty("--land", String(hue));
  return section;
}

function levelItem(level: Level, next: Level | undefined, playerHere: Player | false): HTMLElement {
  const number = level.level;
  const die = html("span", { class: "level-die" }, screenReaderText("Niveau "), String(number));
  const best = level.best !== null && html("small", {}, count(level.best, "point"));
  const marker = level.unlocked
    ? html(
        "a",
        {
          class: "level",
          href: `/parcours/${number}`,
          ...(playerHere && { "aria-current": "step" }),
        },
        die,
        html("span", { class: "level-record" }, stars(level.stars), best),
        playerHere && avatar(playerHere),
      )
    : html("span", { class: "level locked" }, die, icon("lock"), screenReaderText(", verrouillé"));
  const item = html("li", {}, next ? road(next) : null, scenery(number), marker);
  item.classList.toggle("right-half", leftPercent(number) > 50);
  item.style.setProperty("--across", `${leftPercent(number)}%`);
  return item;
}

/** The stretch of road that leads to a level from the one before. */
function road({ level, unlocked }: Level): SVGElement {
  const points = Array.from(
    { length: 9 },
    (_, step) => `${leftPercent(level - 1 + step / 8)},${step}`,
  );
  const frame = { viewBox: "0 0 100 8", preserveAspectRatio: "none", "aria-hidden": "true" };
  const line = svg("polyline", { points: points.join(" ") });
  return svg("svg", { class: unlocked ? "road travelled" : "road", ...frame }, line);
}

function scenery(level: number): SVGElement {
  const frame = { class: "scenery", viewBox: "0 0 48 48", "aria-hidden": "true" };
  return svg("svg", frame, svg("path", { d: regionOf(level).scenery }));
}
