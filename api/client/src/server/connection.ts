import { io, type Socket } from "socket.io-client";

import { type Guest, signIn } from "./guest";
import type { News, Requests } from "./protocol";
import { type Refusal, type Reply, RETRY_MS, UNREACHABLE } from "./reply";

const PATIENCE_MS = 8000;

type Heard = News & { connect: undefined; disconnect: unknown; connect_error: unknown };

/** The socket: typed, and back by itself after any fault until it is closed. */
export class Link {
  readonly #socket: Socket;
  #wanted = false;

  constructor({ token }: Guest) {
    this.#socket = io({
      auth: { token },
      autoConnect: false,
      // Long-polling needs sticky sessions, so it is only the fallback.
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      timeout: PATIENCE_MS,
      reconnectionDelay: 400,
      reconnectionDelayMax: 3000,
    });
    this.#socket.on("disconnect", () => this.#insist());
    this.#socket.on("connect_error", (error: Error & { data?: Refusal }) => {
      this.#insist();
      // Every page begins by signing in, and that is where a ban is explained.
      if (error.data?.code === "banned") location.reload();
      if (error.data?.code !== "bad_token") return;
      // The server's data was wiped, and all that the page shows with it.
      void signIn().then((guest) => {
        if (guest.ok && guest.token !== token) location.reload();
      });
    });
  }

  get connected(): boolean {
    return this.#socket.connected;
  }

  get lost(): boolean {
    return this.#wanted && !this.connected;
  }

  open(): void {
    this.#wanted = true;
    this.#socket.connect();
  }

  close(): void {
    this.#wanted = false;
    this.#socket.disconnect();
  }

  /** Listens for good, or until a signal says to stop. */
  on<Name extends keyof Heard>(
    name: Name,
    listener: (news: Heard[Name]) => void,
    until?: AbortSignal,
  ): void {
    this.#socket.on<string>(name, listener);
    until?.addEventListener("abort", () => this.#socket.off<string>(name, listener));
  }

  /** Whenever news may have been missed: on each connection, and when a tab that slept wakes. */
  onReturn(rejoin: () => void): void {
    this.on("connect", rejoin);
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) rejoin();
    });
  }

  async ask<Name extends keyof Requests>(
    name: Name,
    body: Requests[Name]["body"],
  ): Promise<Reply<Requests[Name]["answer"]>> {
    const { id } = this.#socket;
    if (id === undefined) return UNREACHABLE;
    try {
      const reply: unknown = await this.#socket.timeout(PATIENCE_MS).emitWithAck(name, body);
      return reply as Reply<Requests[Name]["answer"]>;
    } catch {
      // A link can die in silence, and the heartbeat would take half a round to notice.
      if (this.#socket.id === id) this.#socket.disconnect();
      return UNREACHABLE;
    }
  }

  /** Socket.IO retries after a network fault, but not after a refusal or a goodbye. */
  #insist(): void {
    setTimeout(() => {
      if (this.#wanted && !this.#socket.active) this.#socket.connect();
    }, RETRY_MS);
  }
}
