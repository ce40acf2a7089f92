import { savedToken } from "./guest";
import { type Options, request } from "./http";
import type { Reply } from "./reply";

/** Reads as this browser's player if the server knows them, else as anyone. */
export async function read<T>(url: string, options: Options<T> = {}): Promise<Reply<T>> {
  const reply = await request<T>("GET", url, { ...options, token: savedToken() });
  return !reply.ok && reply.error.code === "bad_token" ? request<T>("GET", url, options) : reply;
}
