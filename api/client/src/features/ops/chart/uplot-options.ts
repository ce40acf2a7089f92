// Translates a chart into uPlot's options and columns.
import uPlot from "uplot";

import { timeToMinute, weekday } from "../format";
import { type Chart, type ChartData, formatValue, type Series, SPANS } from "./chart-data";
import { binsBesideGaps, bridgeShortGaps, stack } from "./series-data";

const HOUR_MS = 3_600_000;
const ROUND_STEPS = [0.1, 1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((ten) => [ten, 2 * ten, 5 * ten]);
/** Appended to a colour token, which is written `#rrggbb`. */
const AREA_ALPHA = "2e";

/** A canvas can't use CSS variables, so each is read at every drawing, and follows the theme. */
function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

/** The last series comes first, so that the first is drawn on top: where percentiles meet, p50 shows. */
export function columns({ kind, series }: Chart, { span, points }: ChartData): uPlot.AlignedData {
  const middles = points.map(({ at }) => at + SPANS[span].binMs / 2);
  const values = series.map(({ value }) => points.map(value));
  return [middles, ...(kind === "count" ? stack(values) : values.map(bridgeShortGaps)).reverse()];
}

/** uPlot keeps its options for life, so those that depend on the data read it through `current`. */
export function options(
  chart: Chart,
  current: () => ChartData,
): Omit<uPlot.Options, "width" | "height"> {
  const series = [...chart.series].reverse();
  return {
    ms: 1,
    padding: [18, 16, 0, 0],
    legend: { show: false },
    series: [{}, ...series.map((each) => seriesOptions(chart, each, current))],
    scales: { x: { range: () => timeRange(current()) }, y: valueScale(chart) },
    axes: [timeAxis(current), valueAxis(chart)],
    cursor: {
      y: false,
      // By default, the cursor's dots would jump from a bridged gap to the nearest value.
      dataIdx: (_, __, bin) => bin,
      points: {
        ...(chart.kind === "count" && { show: false }),
        size: 10,
        width: 2,
        stroke: "var(--surface)",
        fill: (_, index) => `var(${series[index - 1]?.colour ?? "--ink"})`,
      },
    },
    hooks: { draw: [(plot) => placeCursor(plot, current().cursor)] },
  };
}

function seriesOptions({ kind }: Chart, series: Series, current: () => ChartData): uPlot.Series {
  const colour = () => token(series.colour);
  const line = { stroke: colour, width: 2, points: { show: false } };
  switch (kind) {
    case "duration": {
      const filter = () => binsBesideGaps(current().points.map(series.value));
      return { ...line, points: { show: false, filter, size: 5, fill: colour } };
    }
    case "level":
      return { ...line, fill: () => colour() + AREA_ALPHA };
    case "count": {
      const paths = uPlot.paths.bars?.({ size: [0.7] });
      return { ...line, width: 0, fill: colour, ...(paths && { paths }) };
    }
  }
}

/** From the start of the first bin to the end of the last. */
function timeRange({ span, points }: ChartData): uPlot.Range.MinMax {
  const start = points[0]?.at ?? 0;
  return [start, start + points.length * SPANS[span].binMs];
}

/** Durations are on a log scale, so that one outage does not flatten a week of milliseconds. */
function valueScale({ kind, minStep = 1 }: Chart): uPlot.Scale {
  if (kind !== "duration") {
    return { range: (_, __, max: number | null) => [0, 1.1 * Math.max(minStep, max ?? 0)] };
  }
  return {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- Distr.Logarithmic exists only in the typings.
    distr: 3,
    range: (_, min: number | null, max: number) =>
      min === null ? [10, 1000] : uPlot.rangeLog(min, max, 10, true),
  };
}

function axis(grid: uPlot.Axis.Grid = {}): uPlot.Axis {
  return {
    font: `11px ${token("--font")}`,
    stroke: () => token("--ink-soft"),
    grid: { stroke: () => token("--line"), width: 1, ...grid },
    ticks: { show: false },
  };
}

function timeAxis(current: () => ChartData): uPlot.Axis {
  // When the clocks go back, uPlot may put a day's tick an hour before its midnight.
  const label = (at: number) =>
    current().span === "week" ? weekday(at + HOUR_MS) : timeToMinute(at);
  return {
    ...axis({ dash: [2, 4] }),
    size: 22,
    space: 1,
    incrs: () => [SPANS[current().span].tickMs],
    values: (_, times) => times.map(label),
  };
}

function valueAxis(chart: Chart): uPlot.Axis {
  const { kind, minStep = 1 } = chart;
  const ticks: uPlot.Axis =
    kind === "duration"
      ? { splits: (_, __, min, max) => powersOfTen(min, max), filter: (_, splits) => splits }
      : { incrs: ROUND_STEPS.filter((step) => step >= minStep) };
  return {
    ...axis(),
    ...ticks,
    size: 52,
    space: 24,
    values: (_, values) => values.map((value) => formatValue(chart, value)),
  };
}

function powersOfTen(min: number, max: number): number[] {
  const length = Math.round(Math.log10(max / min)) + 1;
  return Array.from({ length }, (_, power) => min * 10 ** power);
}

function placeCursor(plot: uPlot, bin: number | null): void {
  const time = bin === null ? undefined : plot.data[0][bin];
  // uPlot hides a cursor whose position is negative.
  plot.setCursor({ left: time === undefined ? -10 : plot.valToPos(time, "x"), top: 0 });
}
