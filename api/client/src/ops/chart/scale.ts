import { timeToMinute, weekday } from "../format";
import type { Span } from "../protocol";

export interface Scale {
  readonly ticks: readonly number[];
  /** From 0 at the bottom of the plot to 1 at its top. */
  readonly height: (value: number) => number;
}

const MAX_STEPS = 4;
const QUARTER_HOUR = 900_000;

/** From zero, in round steps of at least `finest`. */
export function linear(values: readonly number[], finest: number): Scale {
  const rough = Math.max(finest, Math.max(...values) / MAX_STEPS);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10);
  const steps = Math.max(1, Math.ceil(Math.max(...values) / step));
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => index * step),
    height: (value) => value / (steps * step),
  };
}

/** In powers of ten, so that one outage does not flatten a week of milliseconds. */
export function logarithmic(values: readonly number[]): Scale {
  const powers = values.length ? values.map(Math.log10) : [1, 3];
  const lowest = Math.floor(Math.min(...powers));
  const steps = Math.max(1, Math.ceil(Math.max(...powers)) - lowest);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => 10 ** (lowest + index)),
    height: (value) => (Math.log10(value) - lowest) / steps,
  };
}

const MINUTES_APART: Record<Span, number> = { hour: 15, day: 6 * 60, week: 24 * 60 };

/** Round times on the reader's own clock, whatever its zone and however long its days. */
export function timeTicks(span: Span, from: number, to: number): { at: number; label: string }[] {
  const ticks = [];
  for (let at = Math.ceil(from / QUARTER_HOUR) * QUARTER_HOUR; at < to; at += QUARTER_HOUR) {
    const time = new Date(at);
    if ((time.getHours() * 60 + time.getMinutes()) % MINUTES_APART[span] === 0)
      ticks.push({ at, label: span === "week" ? weekday(at) : timeToMinute(at) });
  }
  return ticks;
}
