// What a chart shows, apart from how it is drawn.
import type { Point } from "../../server/protocol";
import type { Span } from "../components/segmented-control";
import { duration, formatNumber } from "../format";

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
  readonly unit: string;
  /** The smallest step between two ticks of a linear axis. It is 1 by default. */
  readonly minStep?: number;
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
