/** Runs `act` now, every `ms` while the tab is shown, and whenever it comes back. Runs never overlap. */
export function repeatWhileVisible(
  ms: number,
  act: () => Promise<void>,
  signal?: AbortSignal,
): void {
  let running = false;
  async function run(): Promise<void> {
    if (document.hidden || running) return;
    running = true;
    await act();
    running = false;
  }
  const timer = setInterval(() => void run(), ms);
  signal?.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", () => void run(), signal && { signal });
  void run();
}
