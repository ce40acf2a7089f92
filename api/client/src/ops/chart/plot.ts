// Axes are placed in percentages and marks are stretched, so a plot fits any width unmeasured.
import { svg } from "../../ui/dom";
import type { Point, Span } from "../protocol";
import type { Chart } from "./chart";
import { pointedBin } from "./cursor";
import { area, bars, dots, type Heights, line } from "./marks";
import { linear, logarithmic, type Scale, timeTicks } from "./scale";

const across = (share: number) => `${(100 * share).toFixed(2)}%`;
const up = (height: number) => across(1 - height);

export function plot(
  { kind, series, finest = 1 }: Chart,
  span: Span,
  points: readonly Point[],
  format: (value: number) => string,
): SVGElement[] {
  const bins = points.map((point) => series.map(({ value }) => value(point)));
  const measured = bins.flat().filter((value) => value !== null);
  const totals = bins.map((values) => values.reduce<number>((sum, each) => sum + (each ?? 0), 0));
  const scale = kind === "duration" ? logarithmic(measured) : linear(totals, finest);
  const heights = series.map(({ value }) =>
    points.map(value).map((each) => (each === null ? null : scale.height(each))),
  );

  const layers = series.map(({ colour }, index) =>
    svg("g", { "data-colour": colour }, ...marks(kind, heights[index] ?? [], heights[index - 1])),
  );
  const stretched = { viewBox: `0 0 ${points.length} 100`, preserveAspectRatio: "none" };
  const silence = { class: "silence", x: "50%", y: "30%" };
  return [
    valueAxis(scale, format),
    timeAxis(span, points),
    // The first series on top: where percentiles meet, the median shows.
    svg("svg", stretched, ...layers.reverse()),
    ...(measured.length ? [] : [svg("text", silence, `Nothing measured in the last ${span}`)]),
    ...cursor(points.length, kind === "count" ? [] : series, heights),
  ];
}

function marks(kind: Chart["kind"], heights: Heights, below: Heights = []): SVGElement[] {
  const shapes = {
    duration: { line, dots },
    level: { area, line },
    count: { bars: (own: Heights) => bars(own, below) },
  }[kind];
  return Object.entries<(own: Heights) => string>(shapes).map(([name, trace]) =>
    svg("path", { class: name, d: trace(heights) }),
  );
}

function valueAxis({ ticks, height }: Scale, format: (value: number) => string): SVGElement {
  const rungs = ticks.flatMap((value) => {
    const y = up(height(value));
    return [svg("line", { x2: "100%", y1: y, y2: y }), svg("text", { x: -8, y }, format(value))];
  });
  return svg("g", { class: "value-axis" }, ...rungs);
}

function timeAxis(span: Span, points: readonly Point[]): SVGElement {
  const [from = 0, second = 0] = points.map(({ at }) => at);
  const length = (second - from) * points.length;
  const rungs = timeTicks(span, from, from + length).flatMap(({ at, label }) => {
    const x = across((at - from) / length);
    return [
      svg("line", { x1: x, x2: x, y2: "100%" }),
      svg("text", { x, y: "100%", dy: 17 }, label),
    ];
  });
  return svg("g", { class: "time-axis" }, ...rungs);
}

function cursor(bins: number, dotted: Chart["series"], heights: readonly Heights[]): SVGElement[] {
  const bin = pointedBin();
  if (bin === null || bin >= bins) return [];
  const x = across((bin + 0.5) / bins);
  const dots = dotted.map(({ colour }, index) => {
    const height = heights[index]?.[bin] ?? null;
    return height !== null && svg("circle", { "data-colour": colour, cx: x, cy: up(height), r: 4 });
  });
  const rule = svg("line", { x1: x, x2: x, y2: "100%" });
  return [svg("g", { class: "cursor" }, rule, ...dots.reverse())];
}
