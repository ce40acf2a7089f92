// Sends an HTTP request, typed by its route, and turns any failure into a `Reply`.
import { queryString } from "../game/urls";
import type { Routes } from "./protocol";
import { type Refusal, type Reply, UNREACHABLE } from "./reply";

/** A method and a path under `/api/v1`, such as `"GET /rounds/{round_id}"`. */
export type Route = keyof Routes;
/** What goes in the route's path and query, and its `body`. */
export type Params<R extends Route> = Routes[R]["params"];
export type Answer<R extends Route> = Routes[R]["answer"];

export interface Options<T> {
  readonly token?: string | null;
  readonly headers?: Record<string, string>;
  /** Replaces the route's own URL: the `next` of a page. */
  readonly url?: string | null;
  /** Reads an answer that is not JSON. */
  readonly parse?: (response: Response) => Promise<T>;
  readonly timeoutMs?: number;
}

/** Longer than the 20 s that the shipped nginx waits for a web process, so that its answer is heard. */
const TIMEOUT_MS = 25_000;

export async function send<R extends Route, T = Answer<R>>(
  route: R,
  params: Params<R>,
  options: Options<T> = {},
): Promise<Reply<T>> {
  const [method = "", path = ""] = route.split(" ");
  const { body, ...fields } = params as Record<string, string | null> & { body?: object };
  const { token, parse = parseJson<T>, timeoutMs = TIMEOUT_MS } = options;
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  try {
    const response = await fetch(options.url ?? urlOf(path, fields), {
      method,
      headers: {
        ...options.headers,
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body ? JSON.stringify(body) : null,
      signal: timeout.signal,
    });
    if (response.ok) return { ...(await parse(response)), ok: true };
    const { error } = (await response.json()) as { error?: Refusal };
    return error ? { ok: false, error } : UNREACHABLE;
  } catch {
    // No network, no answer in time, or a proxy's error page where JSON was due.
    return UNREACHABLE;
  } finally {
    clearTimeout(timer);
  }
}

/** The fields that the path does not name make the query. */
function urlOf(path: string, fields: Record<string, string | null>): string {
  const query = { ...fields };
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => {
    query[name] = null;
    return encodeURIComponent(fields[name] ?? "");
  });
  return `/api/v1${filled}${queryString(query)}`;
}

async function parseJson<T>(response: Response): Promise<T> {
  return (response.status === 204 ? {} : await response.json()) as T;
}
