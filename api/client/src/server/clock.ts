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
}
