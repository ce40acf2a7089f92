import { io, type Socket } from "socket.io-client";

import { type Guest, signIn } from "./guest";
import type { SocketAnswers, SocketNews, SocketRequests } from "./protocol";
import { type Refusal, type Reply, RETRY_MS, UNREACHABLE } from "./reply";

const TIMEOUT_MS = 8000;

type SocketEvents = SocketNews & {
  connect: undefined;
  disconnect: unknown;
  connect_error: unknown;
};

/** A typed Socket.IO connection, which reconnects after any fault until it is closed. */
export class Connection {
  readonly #socket: Socket;
  #wanted = false;

  constructor({ token }: Guest) {
    this.#socket = io({
      auth: { token },
      autoConnect: false,
      // Long-polling needs sticky sessions, so it is only the fallback.
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      timeout: TIMEOUT_MS,
      reconnectionDelay: 400,
      reconnectionDelayMax: 3000,
    });
    this.#socket.on("disconnect", () => this.#reconnectLater());
    this.#socket.on("connect_error", (error: Error & { data?: Refusal }) => {
      this.#reconnectLater();
      // A reload signs in again, which shows the notice of the ban.
      if (error.data?.code === "banned") location.reload();
      if (error.data?.code !== "bad_token") return;
      // The server no longer knows this player, so sign up again and reload the outdated page.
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

  /** Listens to an event until `signal` aborts, or for good if there is none. */
  on<Name extends keyof SocketEvents>(
    name: Name,
    listener: (payload: SocketEvents[Name]) => void,
    signal?: AbortSignal,
  ): void {
    this.#socket.on<string>(name, listener);
    signal?.addEventListener("abort", () => this.#socket.off<string>(name, listener));
  }

  /**
   * Calls back whenever events may have been missed: on each connection, and when the tab is shown.
   */
  onRejoinNeeded(rejoin: () => void): void {
    this.on("connect", rejoin);
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) rejoin();
    });
  }

  async request<Name extends keyof SocketRequests>(
    name: Name,
    body: SocketRequests[Name],
  ): Promise<Reply<SocketAnswers[Name]>> {
    const { id } = this.#socket;
    if (id === undefined) return UNREACHABLE;
    try {
      const reply: unknown = await this.#socket.timeout(TIMEOUT_MS).emitWithAck(name, body);
      return reply as Reply<SocketAnswers[Name]>;
    } catch {
      // A socket can die silently, and the heartbeat would take half a round to notice, so drop it.
      if (this.#socket.id === id) this.#socket.disconnect();
      return UNREACHABLE;
    }
  }

  /**
   * Socket.IO reconnects after a network fault, but not after a refusal or a deliberate
   * disconnection.
   */
  #reconnectLater(): void {
    setTimeout(() => {
      if (this.#wanted && !this.#socket.active) this.#socket.connect();
    }, RETRY_MS);
  }
}
