import { centre, type Point } from "../game/gesture";
import type { Grid, Path } from "../game/grid";
import { svg } from "../ui/dom";

/** Draws a path: a ribbon, a ring on its first cell, and an arrow between consecutive cells. */
export function trail(grid: Grid, path: Path): SVGElement[] {
  const points = path.map((cell) => centre(grid, cell));
  const [start, ...rest] = points;
  if (!start) return [];
  return [
    svg("polyline", {
      class: "trail-ribbon",
      points: points.map(({ x, y }) => `${x},${y}`).join(" "),
    }),
    svg("circle", { class: "trail-start", cx: start.x, cy: start.y, r: 0.32 }),
    ...rest.map((to, step) => arrow(points[step] ?? start, to)),
  ];
}

function arrow(from: Point, to: Point): SVGElement {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  // On a diagonal the arrow sits past the middle, so that two crossing diagonals both show theirs.
  const along = dx && dy ? 0.7 : 0.5;
  const transform = `translate(${from.x + dx * along} ${from.y + dy * along}) rotate(${degrees})`;
  return svg("path", { class: "trail-arrow", d: "M-.03-.06 .035 0-.03.06", transform });
}
