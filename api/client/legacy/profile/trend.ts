const RECENT_ROUNDS = 10;
/** With fewer rounds on each side, a difference is mostly the luck of the grids. */
const FEWEST_TO_COMPARE = 3;

export interface Trend {
  /** How many of the latest rounds the average covers. */
  readonly rounds: number;
  readonly average: number;
  /** Against as many rounds before those, or null if there are too few. */
  readonly change: number | null;
}

/** `values` has one figure a round, oldest first. The results have one decimal. */
export function trendOf(values: readonly number[]): Trend {
  const half = Math.min(RECENT_ROUNDS, Math.floor(values.length / 2));
  if (half < FEWEST_TO_COMPARE)
    return { rounds: values.length, average: rounded(mean(values)), change: null };
  const [before, recent] = [mean(values.slice(-2 * half, -half)), mean(values.slice(-half))];
  return { rounds: half, average: rounded(recent), change: rounded(recent - before) };
}

const mean = (values: readonly number[]) => values.reduce((a, b) => a + b, 0) / values.length;
const rounded = (value: number) => Math.round(10 * value) / 10;
