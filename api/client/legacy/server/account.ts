// Requests for a player's profile, history, devices, recovery code, data export and erasure.
import { dropPlayer } from "./device-players";
import { download } from "./download";
import { adopt, forgetToken, type Guest, type TokenHolder } from "./guest";
import { request } from "./http";
import type {
  Devices,
  History,
  NewPlayer,
  Player,
  Profile,
  RecoveryCode,
  TransferCode,
} from "./protocol";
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

/** Whose code this is. It is not spent. */
export function previewCode(code: string): Promise<Reply<Player>> {
  return request("POST", "/api/v1/recoveries/preview", { body: { code } });
}

/** Switches this browser to the code's player, and signs the current one out of it. */
export async function redeemCode(current: Guest, code: string): Promise<Reply<unknown>> {
  const found = await request<NewPlayer>("POST", "/api/v1/recoveries", { body: { code } });
  if (!found.ok) return found;
  adopt(found);
  await signOut(current);
  return found;
}

export const exportData = () => download("/api/v1/me/export", "chasse-aux-mots.json");

export const erase = (player: TokenHolder) => leave(player, "/api/v1/me");
export const signOut = (player: TokenHolder) => leave(player, "/api/v1/session");

async function leave(player: TokenHolder, url: string): Promise<Reply<object>> {
  const reply = await request<object>("DELETE", url, { token: player.token });
  if (reply.ok) {
    forgetToken(player);
    dropPlayer(player);
    unconfirmedWords.clear();
  }
  return reply;
}
