// Signs this browser's player in or up, and stores their token.
import { request } from "./http";
import type { Player } from "./protocol";
import type { Reply } from "./reply";
import { StoredText } from "./stored-text";

export interface Guest extends Player {
  nickname: string;
  readonly token: string;
}

/** A token is all that a banned player has, and is enough to export or erase their data. */
export type TokenHolder = Pick<Guest, "token">;

const TOKEN_KEY = "chasse.token";
const storedToken = new StoredText("localStorage", TOKEN_KEY);

export function savedToken(): string | null {
  return storedToken.read();
}

/**
 * Returns this browser's player. Signs up a new one if there is no token, or the server rejects it.
 */
export async function signIn(): Promise<Reply<Guest>> {
  // Tabs take turns under a lock, so that the second finds the first's token. Plain HTTP has no
  // locks.
  const guest = await ("locks" in navigator
    ? navigator.locks.request(TOKEN_KEY, resumeOrSignUp)
    : resumeOrSignUp());
  if (guest.ok) {
    // If two tabs signed up all the same, the token written last wins, and the other tab reloads.
    addEventListener("storage", ({ key }) => {
      if (key === TOKEN_KEY && (storedToken.read() ?? guest.token) !== guest.token)
        location.reload();
    });
  }
  return guest;
}

async function resumeOrSignUp(): Promise<Reply<Guest>> {
  const token = storedToken.read();
  if (token) {
    const known = await request<Player>("GET", "/api/v1/me", { token });
    if (known.ok) return { ...known, token };
    if (known.error.code !== "bad_token") return known;
  }
  const guest = await request<Guest>("POST", "/api/v1/players", { body: {} });
  const anotherTabWasQuicker = storedToken.read() !== token;
  if (anotherTabWasQuicker) return resumeOrSignUp();
  if (guest.ok) storedToken.write(guest.token);
  return guest;
}

/** Switches this browser to another player, from the next page load on. */
export function saveToken({ token }: Guest): void {
  storedToken.write(token);
}

export function clearToken(): void {
  storedToken.write(null);
}

export async function rename(guest: Guest, nickname: string): Promise<Reply<Player>> {
  const { token } = guest;
  const reply = await request<Player>("PATCH", "/api/v1/me", { token, body: { nickname } });
  if (reply.ok) guest.nickname = reply.nickname;
  return reply;
}
