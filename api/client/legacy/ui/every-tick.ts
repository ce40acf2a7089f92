const TICK_MS = 200;

/** Calls `draw` often enough to follow a recorded run, until `signal` aborts. */
export function everyTick(draw: () => void, signal: AbortSignal): void {
  const ticker = setInterval(draw, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));
}
