import { guest, knownToken } from "./guest";
import { type Answer, type Options, type Params, type Route, send } from "./http";
import type { Reply } from "./reply";

/** These are the same for everyone, so they need not wait for a token. */
const ANONYMOUS: readonly Route[] = [
  "GET /site",
  "GET /corrections",
  "GET /arena",
  "GET /words/{word}",
];

/** Sends a request as the page's player, or with the session of an operator's page. */
export async function request<R extends Route, T = Answer<R>>(
  route: R,
  params: Params<R>,
  options: Options<T> = {},
): Promise<Reply<T>> {
  const csrf = document.querySelector<HTMLMetaElement>("meta[name=csrf-token]")?.content;
  if (csrf) {
    const reply = await send(route, params, { headers: { "X-CSRF-Token": csrf }, ...options });
    // The session is over. The server answers a reload with the login form, which leads back here.
    if (!reply.ok && reply.error.code === "bad_token") location.reload();
    return reply;
  }
  const token = ANONYMOUS.includes(route) ? null : (guest.peek()?.token ?? (await knownToken()));
  const reply = await send(route, params, { token, ...options });
  // What is public can still be read with a token that no longer works.
  const isRejected = token && !reply.ok && reply.error.code === "bad_token";
  return isRejected && route.startsWith("GET") ? send(route, params, options) : reply;
}
