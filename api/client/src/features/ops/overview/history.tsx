// The overview's five charts.
import { useState } from "preact/hooks";

import type { Point } from "../../../server/protocol";
import { query, QueryLink } from "../../../site/address";
import { type Chart, type Series, type Span, SPANS } from "../chart/chart-data";
import { ChartPanel } from "../chart/chart-panel";
import { capitalise } from "../format";

const percentiles = (of: "delay" | "solve"): Series[] => [
  { name: "p50", colour: "--sky-edge", value: (point) => point[of].p50 },
  { name: "p95", colour: "--saffron-trail", value: (point) => point[of].p95 },
  { name: "p99", colour: "--coral-edge", value: (point) => point[of].p99 },
];

const CHARTS: Chart[] = [
  { title: "Delay from close to settlement", kind: "duration", series: percentiles("delay") },
  {
    title: "Settlements",
    kind: "count",
    per: "per",
    series: [
      { name: "Settled", colour: "--mint-trail", value: (point) => point.settled },
      { name: "Failed", colour: "--coral-edge", value: (point) => point.failed },
    ],
  },
  { title: "Solve time", kind: "duration", series: percentiles("solve") },
  {
    title: "Words a second",
    kind: "level",
    per: "mean per",
    minStep: 0.1,
    series: [{ name: "Words", colour: "--saffron-trail", value: (each) => each.words_per_second }],
  },
  {
    title: "Players online",
    kind: "level",
    per: "peak per",
    series: [{ name: "Players", colour: "--sky-edge", value: (point) => point.players }],
  },
];

const NAMES = Object.keys(SPANS) as Span[];

export const chosenSpan = () => NAMES.find((name) => name === query().span) ?? "hour";

export function History({ points }: { points: readonly Point[] }) {
  // All charts share one cursor, so that a spike is read beside its causes.
  const [cursor, setCursor] = useState<number | null>(null);
  // The points of the last span stay until those of the chosen one have come.
  const [first = 0, second = 0] = points.map(({ at }) => at);
  const span = NAMES.find((name) => SPANS[name].binMs === second - first) ?? chosenSpan();
  return (
    <section class="history">
      <header>
        <h2>The last {span}</h2>
        <div class="segments" role="group" aria-label="Span">
          {NAMES.map((name) => (
            <QueryLink to={{ span: name }} aria-current={name === chosenSpan() || undefined}>
              {capitalise(name)}
            </QueryLink>
          ))}
        </div>
      </header>
      {CHARTS.map((chart) => (
        <ChartPanel key={chart.title} {...{ chart, span, points, cursor, setCursor }} />
      ))}
    </section>
  );
}
