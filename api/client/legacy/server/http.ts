// Sends an HTTP request, and turns any failure into a `Reply`.
import { type Refusal, type Reply, UNREACHABLE } from "./reply";

/** Longer than the 20 s that the shipped nginx waits for a web process, so that its answer is heard. */
const TIMEOUT_MS = 25_000;

export interface Options<T> {
  readonly token?: string | null;
  readonly headers?: Record<string, string>;
  readonly body?: object;
  /** Reads an answer that is not JSON. */
  readonly parse?: (response: Response) => Promise<T>;
  readonly timeoutMs?: number;
}

export async function request<T>(
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE",
  url: string,
  options: Options<T> = {},
): Promise<Reply<T>> {
  const { token, body, timeoutMs = TIMEOUT_MS } = options;
  const parse = options.parse ?? parseJson<T>;
  try {
    const response = await fetch(url, {
      method,
      headers: {
        ...options.headers,
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (response.ok) return { ...(await parse(response)), ok: true };
    const { error } = (await response.json()) as { error?: Refusal };
    return error ? { ok: false, error } : UNREACHABLE;
  } catch {
    // No network, no answer in time, or a proxy's error page where JSON was due.
    return UNREACHABLE;
  }
}

async function parseJson<T>(response: Response): Promise<T> {
  return (response.status === 204 ? {} : await response.json()) as T;
}
