// Sends an HTTP request, and turns any failure into a `Reply`.
import { type Refusal, type Reply, UNREACHABLE } from "./reply";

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
  const { token, body, timeoutMs = 10_000 } = options;
  const parse = options.parse ?? ((response) => response.json() as Promise<T>);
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
