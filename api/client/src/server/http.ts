import { type Refusal, type Reply, UNREACHABLE } from "./reply";

export interface Options<T> {
  readonly token?: string | null;
  readonly headers?: Record<string, string>;
  readonly body?: object;
  /** For an answer that is not JSON. */
  readonly unpack?: (response: Response) => Promise<T>;
  readonly patienceMs?: number;
}

export async function request<T>(
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE",
  url: string,
  options: Options<T> = {},
): Promise<Reply<T>> {
  const { token, body, patienceMs = 10_000 } = options;
  const unpack = options.unpack ?? ((response) => response.json() as Promise<T>);
  try {
    const response = await fetch(url, {
      method,
      headers: {
        ...options.headers,
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(patienceMs),
    });
    if (response.ok) return { ...(await unpack(response)), ok: true };
    const { error } = (await response.json()) as { error?: Refusal };
    return error ? { ok: false, error } : UNREACHABLE;
  } catch {
    // No network, no answer in time, or a proxy's error page where JSON was due.
    return UNREACHABLE;
  }
}
