// One Socket.IO socket, from its first attempt to its end. `Connection` decides when to open another.
import { io } from "socket.io-client";

import { type Refusal, type Reply, UNREACHABLE } from "./reply";

export type Transport = "websocket" | "polling";

export interface Link {
  send(name: string, body: object): Promise<Reply<unknown>>;
  /** Lets go of the network at once. Requests under way fail, and no event follows. */
  drop(): void;
}

export interface LinkEvents {
  /** Anything at all came from the server. */
  heard(): void;
  accepted(): void;
  news(name: string, payload: unknown): void;
  /** `refusal` is null if the server gave no reason. */
  ended(refusal: Refusal | null): void;
}

export type Dial = (transport: Transport, events: LinkEvents) => Link;

/** Longer than the server takes to say `busy`. */
const ANSWER_TIMEOUT_MS = 12_000;
/** Longer than the server's heartbeat. Nothing else frees the request of a dead long poll. */
const POLL_TIMEOUT_MS = 30_000;

export function dialAs(token: string): Dial {
  return (transport, events) => {
    const socket = io({
      auth: { token },
      forceNew: true,
      reconnection: false,
      requestTimeout: POLL_TIMEOUT_MS,
      // Long-polling moves on to a WebSocket if it can.
      transports: transport === "polling" ? ["polling", "websocket"] : ["websocket"],
    });
    const { engine } = socket.io;
    const heard = () => events.heard();
    engine.on("packet", heard);
    socket.on("connect", () => events.accepted());
    socket.on("disconnect", () => events.ended(null));
    socket.on("connect_error", ({ data }: Error & { data?: Refusal }) =>
      events.ended(data ?? null),
    );
    socket.onAny((name: string, payload: unknown) => events.news(name, payload));
    // Socket.IO would keep waiting for a request that it has buffered.
    const unanswered = new Set<(reply: Reply<unknown>) => void>();
    return {
      send: (name, body) =>
        new Promise((answer) => {
          unanswered.add(answer);
          socket
            .timeout(ANSWER_TIMEOUT_MS)
            .emit(name, body, (error: Error | null, reply: Reply<unknown>) => {
              unanswered.delete(answer);
              answer(error ? UNREACHABLE : reply);
            });
        }),
      drop() {
        for (const answer of unanswered) answer(UNREACHABLE);
        engine.off("packet", heard);
        socket.off().offAny().disconnect();
        // Engine.IO leaves open a WebSocket that is still connecting, and browsers make every
        // later WebSocket to the same server wait behind it.
        engine.transport.close();
      },
    };
  };
}
