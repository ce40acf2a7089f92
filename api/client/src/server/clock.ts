import type { Link } from "./connection";

/** The server's time, whatever the device believes. */
export class Clock {
  // From Date.now and not performance.now, which stands still while a phone sleeps.
  #ahead: number;

  /** A page with no socket starts it from the time in an answer. */
  constructor(serverTime = Date.now()) {
    this.#ahead = serverTime - Date.now();
  }

  now(): number {
    return Date.now() + this.#ahead;
  }

  async set(link: Link): Promise<void> {
    const asked = Date.now();
    const reply = await link.ask("clock.read", {});
    if (reply.ok) this.#ahead = reply.server_time - (asked + Date.now()) / 2;
  }

  /** Tells the whole seconds left, now and whenever they change, until the signal. */
  countDown(deadline: number, show: (seconds: number) => void, until: AbortSignal): void {
    let shown: number | undefined;
    const tick = () => {
      const seconds = Math.max(0, Math.ceil((deadline - this.now()) / 1000));
      if (seconds !== shown) show(seconds);
      shown = seconds;
    };
    const ticker = setInterval(tick, 100);
    until.addEventListener("abort", () => clearInterval(ticker));
    tick();
  }
}
