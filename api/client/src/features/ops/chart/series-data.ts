// Reshapes a series for uPlot, which neither stacks bars nor bridges only the short gaps.

/** One value for each bin. Null where nothing was measured. */
export type Values = readonly (number | null)[];

/** An arena round ends every other minute, which is no reason to break its line. */
const MAX_BRIDGED_BINS = 2;

/** uPlot breaks a line at a null and draws it across an undefined, so short gaps become the latter. */
export function bridgeShortGaps(values: Values): (number | null | undefined)[] {
  return values.map((value, bin) => {
    if (value !== null) return value;
    const before = values.findLastIndex((each, index) => each !== null && index < bin);
    const after = values.findIndex((each, index) => each !== null && index > bin);
    const short = before >= 0 && after >= 0 && after - before - 1 <= MAX_BRIDGED_BINS;
    return short ? undefined : null;
  });
}

/** The bins whose value is next to a gap. They get a dot, or a lone value would not show. */
export function binsBesideGaps(values: Values): number[] {
  return [...values.keys()].filter(
    (bin) => values[bin] !== null && (values[bin - 1] === null || values[bin + 1] === null),
  );
}

/** The top of each bar once it stands on those of the earlier series. An empty bin has no bar. */
export function stack(series: readonly Values[]): (number | null)[][] {
  return series.map((values, level) =>
    values.map((value, bin) =>
      value ? series.slice(0, level).reduce((top, below) => top + (below[bin] ?? 0), value) : null,
    ),
  );
}
