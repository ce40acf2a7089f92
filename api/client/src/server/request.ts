import { guest, knownToken, signIn } from "./guest";
import { type Answer, type Options, type Params, type Route, send } from "./http";
import { type Reply, SIGNED_OUT } from "./reply";

/** These are the same for everyone, so they need not wait for a token. */
const ANONYMOUS: readonly Route[] = [
  "GET /site",
  "GET /corrections",
  "GET /arena",
  "GET /arena/live",
  "GET /words/{word}",
  "GET /clubs/{club_id}/season",
  "GET /clubs/{club_id}/season.csv",
];

const isRejected = (reply: Reply<unknown>) => !reply.ok && reply.error.code === "bad_token";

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
    if (isRejected(reply)) location.reload();
    return reply;
  }
  const token = ANONYMOUS.includes(route) ? null : (guest.peek()?.token ?? (await knownToken()));
  const reply = await send(route, params, { token, ...options });
  if (!token || !isRejected(reply)) return reply;
  // What is public can still be read with a token that no longer works.
  const second = route.startsWith("GET") ? await send(route, params, options) : reply;
  const message = `Ton profil n’est plus ouvert ici. ${SIGNED_OUT}`;
  return isRejected(second) ? { ok: false, error: { code: "bad_token", message } } : second;
}

/** The same for a page that may have signed nobody in: it does so first. */
export async function requestSignedIn<R extends Route>(
  route: R,
  params: Params<R>,
): Promise<Reply<Answer<R>>> {
  const me = guest.peek() ? null : await signIn();
  return me?.ok === false ? me : request(route, params);
}
