// What a chart shows, apart from how it is drawn.
import type { Point } from "../../../server/protocol";
import { duration, formatNumber } from "../format";

const MINUTE_MS = 60_000;

/** What a chart may cover: how long its bins are, and how far apart its ticks. */
export const SPANS = {
  hour: { bin: "minute", binMs: MINUTE_MS, tickMs: 15 * MINUTE_MS },
  day: { bin: "15 minutes", binMs: 15 * MINUTE_MS, tickMs: 360 * MINUTE_MS },
  week: { bin: "2 hours", binMs: 120 * MINUTE_MS, tickMs: 1440 * MINUTE_MS },
};
export type Span = keyof typeof SPANS;

export interface Series {
  readonly name: string;
  /** The name of a colour in styles/tokens.css. */
  readonly colour: `--${string}`;
  readonly value: (point: Point) => number | null;
}

export interface Chart {
  readonly title: string;
  /** A `duration` is drawn as lines on a log scale, a `count` as stacked bars, a `level` as an area. */
  readonly kind: "duration" | "count" | "level";
  /** The smallest step between two ticks of a linear axis. It is 1 by default. */
  readonly minStep?: number;
  /** What stands before the bin's length, as in "mean per minute". A duration has none. */
  readonly per?: string;
  readonly series: readonly Series[];
}

export interface ChartData {
  readonly span: Span;
  /** One point for each bin of time, the oldest first. */
  readonly points: readonly Point[];
  /** The bin under the cursor, if any. */
  readonly cursor: number | null;
}

export function formatValue({ kind }: Chart, value: number): string {
  return kind === "duration" ? duration(value) : formatNumber(value);
}
