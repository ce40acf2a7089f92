// Signs this browser's player in or up. Their token is in `localStorage`, and also in a cookie that
// only the server reads, which brings it back if the browser empties its storage.
import { signal } from "@preact/signals";

import { send } from "./http";
import type { Player, Session } from "./protocol";
import type { Reply } from "./reply";
import { StoredText } from "./stored-text";

export interface Guest extends Player {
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
let cookieChecked: Promise<unknown> | undefined;

/** The page's player, once it has signed them in. */
export const guest = signal<Guest | null>(null);

export function savedToken(): string | null {
  return storedToken.read();
}

/** Whether a page that signs nobody up may ask for what needs a player. */
export function hasPlayer(): boolean {
  return (guest.value ?? savedToken()) !== null;
}

/** The token for a page that signs nobody up. If it is missing, the cookie is tried once. */
export async function knownToken(): Promise<string | null> {
  if (savedToken() === null) await (cookieChecked ??= oneTabAtATime(resume));
  return savedToken();
}

/** Returns this browser's player. Signs up a new one if the server knows of none. */
export async function signIn(): Promise<SignedIn> {
  const me = await oneTabAtATime(resumeOrSignUp);
  if (me.ok) {
    guest.value = me;
    // If two tabs signed up all the same, the token written last wins, and the other tab reloads.
    addEventListener("storage", ({ key }) => {
      if (key === TOKEN_KEY && (savedToken() ?? me.token) !== me.token) location.reload();
    });
  }
  return me;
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
  const session = await send("POST /session", {}, { token });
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
  const created = await send("POST /players", { body: {} });
  const anotherTabWasQuicker = savedToken() !== lostToken;
  if (anotherTabWasQuicker) return resumeOrSignUp();
  if (!created.ok) return created;
  storedToken.write(created.token);
  if (!storedToken.durable) return { ...created, warning: "unsaved" };
  return lostToken ? { ...created, warning: "replaced" } : created;
}

/** Switches this browser to another player, from the next page load on. */
export function adopt({ token }: TokenHolder): void {
  storedToken.write(token);
}

/** Forgets a token that no longer works, unless another tab has replaced it already. */
export function forgetToken({ token }: TokenHolder): void {
  if (savedToken() === token) storedToken.write(null);
}

/** Records a new nickname, whether it was chosen here, on another device or by the operator. */
export function setNickname(nickname: string): void {
  guest.value &&= { ...guest.value, nickname };
}
