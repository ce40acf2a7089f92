import { type Refusal, type Reply, UNREACHABLE } from "./reply";

const TIMEOUT_MS = 10_000;

export async function request<T>(
  method: "GET" | "POST" | "PATCH",
  url: string,
  { token, body }: { token?: string | null; body?: object } = {},
): Promise<Reply<T>> {
  try {
    const response = await fetch(url, {
      method,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer = (await response.json()) as T & { error?: Refusal };
    if (response.ok) return { ...answer, ok: true };
    return answer.error ? { ok: false, error: answer.error } : UNREACHABLE;
  } catch {
    // No network, no answer in time, or a proxy's error page where JSON was due.
    return UNREACHABLE;
  }
}
