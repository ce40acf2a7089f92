// Defines the overview's five charts.
import type { Point } from "../../server/protocol";
import { html } from "../../ui/dom";
import type { Chart, Series } from "../chart/chart-data";
import { chartPanel } from "../chart/chart-panel";
import type { Span } from "../components/segmented-control";

const BINS: Record<Span, string> = { hour: "minute", day: "15 minutes", week: "2 hours" };

function percentiles(of: "delay" | "solve"): Series[] {
  return [
    { name: "p50", colour: "--sky-edge", value: (point) => point[of].p50 },
    { name: "p95", colour: "--saffron-trail", value: (point) => point[of].p95 },
    { name: "p99", colour: "--coral-edge", value: (point) => point[of].p99 },
  ];
}

function charts(bin: string): Chart[] {
  return [
    {
      title: "Delay from close to settlement",
      kind: "duration",
      unit: "log scale",
      series: percentiles("delay"),
    },
    {
      title: "Settlements",
      kind: "count",
      unit: `per ${bin}`,
      series: [
        { name: "Settled", colour: "--mint-trail", value: (point) => point.settled },
        { name: "Failed", colour: "--coral-edge", value: (point) => point.failed },
      ],
    },
    { title: "Solve time", kind: "duration", unit: "log scale", series: percentiles("solve") },
    {
      title: "Words a second",
      kind: "level",
      unit: `mean per ${bin}`,
      minStep: 0.1,
      series: [
        { name: "Words", colour: "--saffron-trail", value: (point) => point.words_per_second },
      ],
    },
    {
      title: "Players online",
      kind: "level",
      unit: `peak per ${bin}`,
      series: [{ name: "Players", colour: "--sky-edge", value: (point) => point.players }],
    },
  ];
}

export function historyCharts(span: Span, points: readonly Point[], switcher: Node): HTMLElement {
  return html(
    "section",
    { class: "history" },
    html("header", {}, html("h2", {}, `The last ${span}`), switcher),
    ...charts(BINS[span]).map((each) => chartPanel(each, span, points)),
  );
}
