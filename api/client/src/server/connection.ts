import { signal } from "@preact/signals";

import type { Dial, Link, Transport } from "./link";
import type { SocketAnswers, SocketNews, SocketRequests } from "./protocol";
import { type Refusal, type Reply, UNREACHABLE } from "./reply";

/**
 * - `closed`: the page wants no connection.
 * - `connecting`: the first attempt is under way.
 * - `online`: a link is up.
 * - `doubtful`: the link has gone quiet. It is kept while another is tried, in case it is only slow.
 * - `offline`: there is no link, and attempts follow one another.
 * - `refused`: the server no longer accepts this player, so there are no more attempts.
 */
export type State = "closed" | "connecting" | "online" | "doubtful" | "offline" | "refused";

/** `rejoin` means that news may have been missed, so a screen must ask where things stand. */
export type Events = SocketNews & { rejoin: null };

/** How long the server may say nothing when an answer is due. */
export const SILENCE_MS = 3000;
/** The same for a request that may take a while, such as joining a crowded round. */
const SLOW_SILENCE_MS = 8000;
const QUICK_REQUESTS: readonly (keyof SocketRequests)[] = ["word.submit", "clock.read"];
/** The longest that an attempt may take, on a slow network or a busy server. */
export const ATTEMPT_MS = 20_000;
const FIRST_RETRY_MS = 400;
export const LAST_RETRY_MS = 3000;
const FINAL_REFUSALS = ["bad_token", "banned"];

type Timer = ReturnType<typeof setTimeout>;

/**
 * The page's one connection to the server, which it mends after any fault until it is closed.
 *
 * A WebSocket that stays silent is soon replaced, so play resumes soon after the network does. Beside
 * it runs a patient attempt by long-polling, for networks that are slow or that block WebSockets. The
 * first attempt that the server accepts becomes the link.
 */
export class Connection {
  readonly state = signal<State>("closed");
  /** Why the server turned the last attempt down, if it did. */
  readonly refusal = signal<Refusal | null>(null);
  readonly #dial: Dial;
  readonly #events = new EventTarget();
  readonly #attempts = new Map<Transport, { link: Link; deadline: Timer }>();
  #link: Link | null = null;
  #failures = 0;
  #packetsHeard = 0;
  #retry: Timer | undefined;

  constructor(dial: Dial) {
    this.#dial = dial;
  }

  get connected(): boolean {
    return this.#link !== null;
  }

  open(): void {
    if (this.state.peek() !== "closed") return;
    this.state.value = "connecting";
    this.#attempt("websocket");
  }

  close(): void {
    if (this.state.peek() !== "refused") this.#stop("closed");
  }

  /** Call this when the page is shown again, since it may have slept through news. */
  wake(): void {
    if (this.connected) this.#emit("rejoin", null);
    else if (this.state.peek() === "offline") this.#attempt("websocket");
  }

  /** Listens to an event until `signal` aborts, or for good if there is none. */
  on<Name extends keyof Events>(
    name: Name,
    listener: (payload: Events[Name]) => void,
    signal?: AbortSignal,
  ): void {
    const handle = (event: Event) => listener((event as CustomEvent<Events[Name]>).detail);
    this.#events.addEventListener(name, handle, signal && { signal });
  }

  async request<Name extends keyof SocketRequests>(
    name: Name,
    body: SocketRequests[Name],
  ): Promise<Reply<SocketAnswers[Name]>> {
    const link = this.#link;
    if (!link) return UNREACHABLE;
    let heard = this.#packetsHeard;
    const watchdog = setInterval(
      () => {
        if (heard === this.#packetsHeard) this.#doubt(link);
        heard = this.#packetsHeard;
      },
      QUICK_REQUESTS.includes(name) ? SILENCE_MS : SLOW_SILENCE_MS,
    );
    const reply = await link.send(name, body);
    clearInterval(watchdog);
    return reply;
  }

  #attempt(transport: Transport): void {
    if (this.#attempts.has(transport)) return;
    if (transport === "websocket") clearTimeout(this.#retry);
    const giveUpIn = (ms: number) => setTimeout(() => this.#onAttemptFailed(transport, 0), ms);
    const link: Link = this.#dial(transport, {
      heard: () => {
        if (link === this.#link) {
          this.#onLinkHeard();
        } else {
          clearTimeout(attempt.deadline);
          attempt.deadline = giveUpIn(ATTEMPT_MS);
        }
      },
      accepted: () => this.#adopt(transport, link),
      news: (name, payload) => this.#emit(name, payload),
      ended: (refusal) => {
        if (refusal) this.refusal.value = refusal;
        if (refusal && FINAL_REFUSALS.includes(refusal.code)) this.#stop("refused");
        else if (link === this.#link) this.#onLinkLost();
        else this.#onAttemptFailed(transport, this.#nextDelay(), refusal);
      },
    });
    const attempt = { link, deadline: giveUpIn(transport === "polling" ? ATTEMPT_MS : SILENCE_MS) };
    this.#attempts.set(transport, attempt);
  }

  #adopt(transport: Transport, link: Link): void {
    clearTimeout(this.#attempts.get(transport)?.deadline);
    this.#attempts.delete(transport);
    this.#dropAttempts();
    this.#link?.drop();
    this.#link = link;
    this.refusal.value = null;
    this.#failures = 0;
    this.state.value = "online";
    this.#emit("rejoin", null);
  }

  #onAttemptFailed(transport: Transport, delay: number, refusal: Refusal | null = null): void {
    this.#dropAttempt(transport);
    if (transport === "websocket") {
      this.#retryIn(delay);
      // Another transport is no use against a refusal.
      if (!refusal) this.#attempt("polling");
    }
    const fallingBack = this.state.peek() === "connecting" && delay > 0 && this.#attempts.size > 0;
    if (!this.connected && !fallingBack) this.state.value = "offline";
  }

  #onLinkHeard(): void {
    this.#packetsHeard++;
    if (this.state.peek() !== "doubtful") return;
    this.#dropAttempts();
    this.state.value = "online";
  }

  #onLinkLost(): void {
    this.#link?.drop();
    this.#link = null;
    this.#retryIn(this.#nextDelay());
    this.state.value = "offline";
  }

  #doubt(link: Link): void {
    if (link !== this.#link || this.state.peek() !== "online") return;
    this.state.value = "doubtful";
    this.#attempt("websocket");
  }

  #retryIn(delay: number): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#attempt("websocket"), delay);
  }

  /** Random, so that a restarted server does not get all its players back in the same instant. */
  #nextDelay(): number {
    const longest = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    return longest * (0.5 + Math.random() / 2);
  }

  #stop(state: "closed" | "refused"): void {
    this.#dropAttempts();
    this.#link?.drop();
    this.#link = null;
    this.state.value = state;
  }

  #dropAttempts(): void {
    clearTimeout(this.#retry);
    for (const transport of this.#attempts.keys()) this.#dropAttempt(transport);
  }

  #dropAttempt(transport: Transport): void {
    const attempt = this.#attempts.get(transport);
    clearTimeout(attempt?.deadline);
    attempt?.link.drop();
    this.#attempts.delete(transport);
  }

  #emit(name: string, detail: unknown): void {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
