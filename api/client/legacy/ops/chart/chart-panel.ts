import type { Point } from "../../server/protocol";
import { html } from "../../ui/dom";
import type { Span } from "../components/segmented-control";
import { timeToMinute, weekday } from "../format";
import { type Chart, formatValue } from "./chart-data";
import { cursorBin, listenToCursor } from "./cursor";
import { PlotElement } from "./plot-element";
import type { Values } from "./series-data";

/**
 * A plot under its title and its readout: the values at the cursor, or else a summary. To a screen
 * reader the plot is a slider over the bins, whose value is that readout.
 */
export function chartPanel(chart: Chart, span: Span, points: readonly Point[]): HTMLElement {
  const cursor = cursorBin();
  const point = cursor === null ? undefined : points[cursor];
  const when = point ? binStart(span, point) : chart.kind === "count" ? "In all" : "Highest";
  const readings = chart.series.map((series) => {
    const value = point ? series.value(point) : summary(chart, points.map(series.value));
    return { ...series, text: value === null ? "–" : formatValue(chart, value) };
  });

  const plot = new PlotElement(chart, { span, points, cursor });
  const slider = {
    role: "slider",
    tabindex: 0,
    "aria-label": chart.title,
    "aria-valuemax": points.length - 1,
    "aria-valuenow": cursor ?? points.length - 1,
    "aria-valuetext": `${when}: ${readings.map(({ name, text }) => `${name} ${text}`).join(", ")}`,
  };
  for (const [name, value] of Object.entries(slider)) plot.setAttribute(name, String(value));
  listenToCursor(plot, points.length);

  const legend = readings.map(({ name, colour, text }) => {
    const entry = html("span", { class: "reading" }, `${name} `, html("b", {}, text));
    entry.style.setProperty("--colour", `var(${colour})`);
    return entry;
  });
  const empty = chart.series.every(({ value }) => points.every((each) => value(each) === null));
  return html(
    "section",
    { class: "chart panel" },
    html("header", {}, html("h3", {}, chart.title), html("small", {}, chart.unit)),
    html("p", { class: "readout" }, html("span", { class: "when" }, when), ...legend),
    plot,
    empty && html("p", { class: "no-data" }, `Nothing measured in the last ${span}`),
  );
}

function summary({ kind }: Chart, values: Values): number | null {
  const measured = values.filter((value) => value !== null);
  if (measured.length === 0) return null;
  return kind === "count" ? measured.reduce((sum, value) => sum + value) : Math.max(...measured);
}

function binStart(span: Span, { at }: Point): string {
  return span === "hour" ? timeToMinute(at) : `${weekday(at)} ${timeToMinute(at)}`;
}
