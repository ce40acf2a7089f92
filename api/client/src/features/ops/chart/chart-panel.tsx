import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";

import { useEvent } from "../../../ui/hooks";
import { timeToMinute, weekday } from "../format";
import { type Chart, type ChartData, formatValue, SPANS } from "./chart-data";
import type { Values } from "./series-data";
import { columns, options } from "./uplot-options";

interface ChartProps extends ChartData {
  readonly chart: Chart;
  readonly setCursor: (bin: number | null) => void;
}

/** A plot under its title and its readout: the values at the cursor, or else a summary. */
export function ChartPanel(props: ChartProps) {
  const { chart, span, points, cursor } = props;
  const point = cursor === null ? undefined : points[cursor];
  const day = point && span !== "hour" ? `${weekday(point.at)} ` : "";
  const when = point ? day + timeToMinute(point.at) : chart.kind === "count" ? "In all" : "Highest";
  const readings = chart.series.map((series) => {
    const value = point ? series.value(point) : summary(chart, points.map(series.value));
    return { ...series, text: value === null ? "–" : formatValue(chart, value) };
  });
  const spoken = readings.map(({ name, text }) => `${name} ${text}`).join(", ");
  const isEmpty = chart.series.every(({ value }) => points.every((each) => value(each) === null));
  return (
    <section class="chart panel">
      <header>
        <h3>{chart.title}</h3>
        <small>{chart.per ? `${chart.per} ${SPANS[span].bin}` : "log scale"}</small>
      </header>
      <p class="readout">
        <span class="when">{when}</span>
        {readings.map(({ name, colour, text }) => (
          <span class="reading" style={{ "--colour": `var(${colour})` }}>
            {name} <b>{text}</b>
          </span>
        ))}
      </p>
      <Plot {...props} readout={`${when}: ${spoken}`} />
      {isEmpty && <p class="no-data">Nothing measured in the last {span}</p>}
    </section>
  );
}

function summary({ kind }: Chart, values: Values): number | null {
  const measured = values.filter((value) => value !== null);
  if (measured.length === 0) return null;
  return kind === "count" ? measured.reduce((sum, value) => sum + value) : Math.max(...measured);
}

const DARK = matchMedia("(prefers-color-scheme: dark)");

/**
 * Holds one uPlot, which draws the cursor but would follow only a mouse: no finger and no key. To a
 * screen reader it is a slider over the bins, whose value is the readout.
 */
function Plot(props: ChartProps & { readout: string }) {
  const { chart, points, cursor, setCursor } = props;
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const latest = useRef(props);
  latest.current = props;
  // Unlike `redraw`, `setData` also places the cursor's dots again.
  const paint = () => plot.current?.setData(columns(chart, latest.current));
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const size = () => ({ width: element.clientWidth, height: element.clientHeight });
    const settings = { ...options(chart, () => latest.current), ...size() };
    const made = (plot.current = new uPlot(settings, columns(chart, props), element));
    const resizes = new ResizeObserver(() => {
      made.setSize(size());
      paint();
    });
    resizes.observe(element);
    return () => {
      resizes.disconnect();
      made.destroy();
    };
  }, []);
  useLayoutEffect(paint, [points, cursor]);
  useEvent(DARK, "change", paint);

  const last = points.length - 1;
  const moveTo = (bin: number | null) => setCursor(bin && Math.max(0, Math.min(last, bin)));
  function follow({ clientX }: MouseEvent): void {
    const shown = plot.current;
    if (shown) moveTo(shown.posToIdx(clientX - shown.over.getBoundingClientRect().left));
  }
  function step(event: KeyboardEvent): void {
    const from = cursor ?? points.length;
    const moves = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: last, Escape: null };
    if (!(event.key in moves)) return;
    event.preventDefault();
    moveTo(moves[event.key as keyof typeof moves]);
  }
  return (
    <div
      ref={box}
      class="plot"
      role="slider"
      tabIndex={0}
      aria-label={chart.title}
      aria-valuemax={last}
      aria-valuenow={cursor ?? last}
      aria-valuetext={props.readout}
      onClick={follow}
      onPointerMove={follow}
      // A finger leaves at the end of every tap, and the values that it asked for must stay.
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && moveTo(null)}
      onBlur={() => moveTo(null)}
      onKeyDown={step}
    />
  );
}
