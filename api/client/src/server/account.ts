// Requests for a player's profile, history, devices, recovery code, data export and erasure.
import { download } from "./download";
import { forgetToken, type Guest, openSession, type TokenHolder } from "./guest";
import { request } from "./http";
import type { Devices, History, NewPlayer, Profile, RecoveryCode, TransferCode } from "./protocol";
import { read } from "./read";
import type { Reply } from "./reply";
import { unconfirmedWords } from "./unconfirmed-words";

export const readProfile = () => read<Profile>("/api/v1/me/profile");
export const readHistory = () => read<History>("/api/v1/me/history");

export const readDevices = () => read<Devices>("/api/v1/me/devices");

export function signOutDevice({ token }: Guest, deviceId: string): Promise<Reply<object>> {
  return request("DELETE", `/api/v1/me/devices/${encodeURIComponent(deviceId)}`, { token });
}

export function makeRecoveryCode({ token }: Guest): Promise<Reply<RecoveryCode>> {
  return request("POST", "/api/v1/me/recovery-code", { token });
}

export function makeTransferCode({ token }: Guest): Promise<Reply<TransferCode>> {
  return request("POST", "/api/v1/me/transfer-code", { token });
}

/** Returns the code's player. This browser switches to them only once `switchTo` is called. */
export async function redeemCode(current: Guest, code: string): Promise<Reply<NewPlayer>> {
  const found = await request<NewPlayer>("POST", "/api/v1/recoveries", { body: { code } });
  // The answer gave the cookie to that player, and the current one may yet choose to stay.
  if (found.ok) await openSession(current.token);
  return found;
}

/** For a redeemed code that is not used after all, whose device would stay in its player's list. */
export async function giveBack(found: Guest): Promise<void> {
  const listed = await request<Devices>("GET", "/api/v1/me/devices", { token: found.token });
  const unused = listed.ok && listed.devices.find(({ current }) => current);
  if (unused) await signOutDevice(found, unused.device_id);
}

export const exportData = () => download("/api/v1/me/export", "chasse-aux-mots.json");

export async function erase({ token }: TokenHolder): Promise<Reply<object>> {
  const reply = await request<object>("DELETE", "/api/v1/me", { token });
  if (reply.ok) {
    forgetToken({ token });
    unconfirmedWords.clear();
  }
  return reply;
}
