import { html, svg } from "../../ui/dom";
import { duration, formatNumber, timeToMinute, weekday } from "../format";
import type { Point, Span } from "../protocol";
import { pointedBin, steerCursor } from "./cursor";
import { plot } from "./plot";

export interface Series {
  readonly name: string;
  readonly colour: "blue" | "amber" | "red" | "green";
  readonly value: (point: Point) => number | null;
}

export interface Chart {
  readonly title: string;
  /** A `duration` is drawn as lines on a log scale, a `count` as stacked bars, a `level` as an area. */
  readonly kind: "duration" | "count" | "level";
  readonly unit: string;
  /** The smallest step of a linear axis. */
  readonly finest?: number;
  readonly series: readonly Series[];
}

export function chart(what: Chart, span: Span, points: readonly Point[]): HTMLElement {
  const format = what.kind === "duration" ? duration : formatNumber;
  const bin = pointedBin();
  const point = bin === null ? undefined : points[bin];
  const when = point ? start(span, point) : what.kind === "count" ? "In all" : "Highest";
  const readings = what.series.map((series) => {
    const value = point ? series.value(point) : summary(what, points.map(series.value));
    return { ...series, text: value === null ? "–" : format(value) };
  });

  const spoken = readings.map(({ name, text }) => `${name} ${text}`);
  const slider = {
    role: "slider",
    tabindex: 0,
    "aria-label": what.title,
    "aria-valuemax": points.length - 1,
    "aria-valuenow": bin ?? points.length - 1,
    "aria-valuetext": `${when}: ${spoken.join(", ")}`,
  };
  const picture = svg("svg", slider, ...plot(what, span, points, format));
  steerCursor(picture, points.length);

  const legend = readings.map(({ name, colour, text }) =>
    html("span", { "data-colour": colour }, `${name} `, html("b", {}, text)),
  );
  return html(
    "section",
    { class: "chart panel" },
    html("header", {}, html("h3", {}, what.title), html("small", {}, what.unit)),
    html("p", { class: "readout" }, html("span", { class: "when" }, when), ...legend),
    picture,
  );
}

function summary({ kind }: Chart, values: readonly (number | null)[]): number | null {
  const measured = values.filter((value) => value !== null);
  if (measured.length === 0) return null;
  return kind === "count" ? measured.reduce((sum, value) => sum + value) : Math.max(...measured);
}

function start(span: Span, { at }: Point): string {
  return span === "hour" ? timeToMinute(at) : `${weekday(at)} ${timeToMinute(at)}`;
}
