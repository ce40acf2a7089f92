// Requests for a player's profile, history, recovery code, data export and erasure.
import { download } from "./download";
import { clearToken, type Guest, type TokenHolder } from "./guest";
import { request } from "./http";
import type { History, NewPlayer, Profile, RecoveryCode } from "./protocol";
import { read } from "./read";
import type { Reply } from "./reply";

export const readProfile = () => read<Profile>("/api/v1/me/profile");
export const readHistory = () => read<History>("/api/v1/me/history");

export function makeRecoveryCode({ token }: Guest): Promise<Reply<RecoveryCode>> {
  return request("POST", "/api/v1/me/recovery-code", { token });
}

/** Returns the code's player. This browser switches to them only once `saveToken` is called. */
export function redeemRecoveryCode(code: string): Promise<Reply<NewPlayer>> {
  return request("POST", "/api/v1/recoveries", { body: { code } });
}

export const exportData = () => download("/api/v1/me/export", "chasse-aux-mots.json");

export async function erase({ token }: TokenHolder): Promise<Reply<object>> {
  const reply = await request("DELETE", "/api/v1/me", { token, parse: () => Promise.resolve({}) });
  if (reply.ok) clearToken();
  return reply;
}
