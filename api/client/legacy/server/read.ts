import { knownToken } from "./guest";
import { type Options, request } from "./http";
import type { Reply } from "./reply";

/**
 * Sends a GET with this browser's token, and sends it again without one if the token is rejected.
 */
export async function read<T>(url: string, options: Options<T> = {}): Promise<Reply<T>> {
  const reply = await request<T>("GET", url, { ...options, token: await knownToken() });
  return !reply.ok && reply.error.code === "bad_token" ? request<T>("GET", url, options) : reply;
}
