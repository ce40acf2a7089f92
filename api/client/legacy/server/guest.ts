// Signs this browser's player in or up. Their token is in `localStorage`, and also in a cookie that
// only the server reads, which brings it back if the browser empties its storage.
import { request } from "./http";
import type { NewPlayer, Player, Session } from "./protocol";
import type { Reply } from "./reply";
import { StoredText } from "./stored-text";

export interface Guest extends Player {
  nickname: string;
  readonly token: string;
}

/** A token is all that a banned player has, and is enough to export or erase their data. */
export type TokenHolder = Pick<Guest, "token">;

/**
 * What a new player should be told: `replaced` if the server no longer knew this browser's last one,
 * `unsaved` if the browser keeps nothing.
 */
export type SignInWarning = "replaced" | "unsaved";

type SignedIn = Reply<Guest & { readonly warning?: SignInWarning }>;

const BANNED = {
  ok: false,
  error: { code: "banned", message: "Ce joueur a été exclu du jeu." },
} as const;
const TOKEN_KEY = "chasse.token";
const storedToken = new StoredText("localStorage", TOKEN_KEY);
const renames = new EventTarget();
let cookieChecked: Promise<unknown> | undefined;

export function savedToken(): string | null {
  return storedToken.read();
}

/** The token for a page that signs nobody up. If it is missing, the cookie is tried once. */
export async function knownToken(): Promise<string | null> {
  if (savedToken() === null) await (cookieChecked ??= oneTabAtATime(resume));
  return savedToken();
}

/** Returns this browser's player. Signs up a new one if the server knows of none. */
export async function signIn(): Promise<SignedIn> {
  const guest = await oneTabAtATime(resumeOrSignUp);
  if (guest.ok) {
    // If two tabs signed up all the same, the token written last wins, and the other tab reloads.
    addEventListener("storage", ({ key }) => {
      if (key === TOKEN_KEY && (savedToken() ?? guest.token) !== guest.token) location.reload();
    });
  }
  return guest;
}

/** Tabs take turns, so that the second finds the first's token. */
async function oneTabAtATime<T>(act: () => Promise<T>): Promise<T> {
  try {
    return await navigator.locks.request(TOKEN_KEY, act);
  } catch {
    // Plain HTTP has no locks, and a browser that blocks site data refuses them.
    return act();
  }
}

/** Also sets or renews the cookie. */
async function resume(): Promise<Reply<Session>> {
  const token = savedToken();
  const session = await request<Session>("POST", "/api/v1/session", { token });
  const anotherTabWasQuicker = savedToken() !== token;
  if (anotherTabWasQuicker) return resume();
  if (session.ok) storedToken.write(session.token);
  return session;
}

async function resumeOrSignUp(): Promise<SignedIn> {
  const session = await resume();
  if (session.ok) return session.banned ? BANNED : session;
  if (session.error.code !== "bad_token") return session;
  const lostToken = savedToken();
  const guest = await request<NewPlayer>("POST", "/api/v1/players", { body: {} });
  const anotherTabWasQuicker = savedToken() !== lostToken;
  if (anotherTabWasQuicker) return resumeOrSignUp();
  if (!guest.ok) return guest;
  storedToken.write(guest.token);
  if (!storedToken.durable) return { ...guest, warning: "unsaved" };
  return lostToken ? { ...guest, warning: "replaced" } : guest;
}

/** Switches this browser to another player, from the next page load on. */
export function adopt({ token }: TokenHolder): void {
  storedToken.write(token);
}

/** Forgets a token that no longer works, unless another tab has replaced it already. */
export function forgetToken({ token }: TokenHolder): void {
  if (savedToken() === token) storedToken.write(null);
}

export async function rename(guest: Guest, nickname: string): Promise<Reply<Player>> {
  const { token } = guest;
  const reply = await request<Player>("PATCH", "/api/v1/me", { token, body: { nickname } });
  if (reply.ok) setNickname(guest, reply.nickname);
  return reply;
}

/** Records a new nickname, whether it was chosen here, on another device or by the operator. */
export function setNickname(guest: Guest, nickname: string): void {
  guest.nickname = nickname;
  renames.dispatchEvent(new Event("rename"));
}

export function onRename(listener: () => void, signal?: AbortSignal): void {
  renames.addEventListener("rename", listener, signal && { signal });
}
