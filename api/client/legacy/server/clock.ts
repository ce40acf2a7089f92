import type { Connection } from "./connection";

/** Tells the server's time, whatever the device's clock says. */
export class Clock {
  // Relative to Date.now, because performance.now stands still while a phone sleeps.
  #offset: number;

  /** A page with no socket passes the server's time from an HTTP answer. */
  constructor(serverTime = Date.now()) {
    this.#offset = serverTime - Date.now();
  }

  now(): number {
    return Date.now() + this.#offset;
  }

  async sync(connection: Connection): Promise<void> {
    const asked = Date.now();
    const reply = await connection.request("clock.read", {});
    if (reply.ok) this.#offset = reply.server_time - (asked + Date.now()) / 2;
  }

  /**
   * Calls `show` with the whole seconds left, now and whenever they change, until `signal` aborts.
   */
  countDown(deadline: number, show: (seconds: number) => void, signal: AbortSignal): void {
    let shown: number | undefined;
    const tick = () => {
      const seconds = Math.max(0, Math.ceil((deadline - this.now()) / 1000));
      if (seconds !== shown) show(seconds);
      shown = seconds;
    };
    const ticker = setInterval(tick, 100);
    signal.addEventListener("abort", () => clearInterval(ticker));
    tick();
  }
}
