import { request } from "./http";
import type { Player } from "./protocol";
import type { Reply } from "./reply";
import { Shelf } from "./stored-text";

export interface Guest extends Player {
  nickname: string;
  readonly token: string;
}

/** All that a banned player has left, and enough to take or erase their data. */
export type Bearer = Pick<Guest, "token">;

const TOKEN = "chasse.token";
const shelf = new Shelf("localStorage", TOKEN);

export function savedToken(): string | null {
  return shelf.read();
}

/** This browser's player, made on the first visit or when the server has forgotten the last. */
export async function signIn(): Promise<Reply<Guest>> {
  // Tabs take turns, so that the second finds the first's token. Plain HTTP has no locks.
  const guest = await ("locks" in navigator ? navigator.locks.request(TOKEN, recall) : recall());
  if (guest.ok) {
    // Should two tabs have signed up all the same, the token written last wins in both.
    addEventListener("storage", ({ key }) => {
      if (key === TOKEN && (shelf.read() ?? guest.token) !== guest.token) location.reload();
    });
  }
  return guest;
}

async function recall(): Promise<Reply<Guest>> {
  const token = shelf.read();
  if (token) {
    const known = await request<Player>("GET", "/api/v1/me", { token });
    if (known.ok) return { ...known, token };
    if (known.error.code !== "bad_token") return known;
  }
  const guest = await request<Guest>("POST", "/api/v1/players", { body: {} });
  const anotherTabWasQuicker = shelf.read() !== token;
  if (anotherTabWasQuicker) return recall();
  if (guest.ok) shelf.write(guest.token);
  return guest;
}

/** Makes this browser another player's, from the next page on. */
export function adopt({ token }: Guest): void {
  shelf.write(token);
}

export function forget(): void {
  shelf.write(null);
}

export async function rename(guest: Guest, nickname: string): Promise<Reply<Player>> {
  const { token } = guest;
  const reply = await request<Player>("PATCH", "/api/v1/me", { token, body: { nickname } });
  if (reply.ok) guest.nickname = reply.nickname;
  return reply;
}
