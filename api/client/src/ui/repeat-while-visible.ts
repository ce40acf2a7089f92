/** Runs `act` now, every `ms` while the tab is shown, and whenever it comes back. Runs never overlap. */
export function repeatWhileVisible(ms: number, act: () => Promise<void>): void {
  let running = false;
  async function run(): Promise<void> {
    if (document.hidden || running) return;
    running = true;
    await act();
    running = false;
  }
  setInterval(() => void run(), ms);
  document.addEventListener("visibilitychange", () => void run());
  void run();
}
