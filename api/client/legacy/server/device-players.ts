// The players who take turns on this device. The one who is playing is in `guest.ts`.
import { adopt, type Guest, type TokenHolder } from "./guest";
import { request } from "./http";
import type { NewPlayer } from "./protocol";
import type { Reply } from "./reply";
import { StoredList } from "./stored-list";
import { StoredText } from "./stored-text";

export interface DevicePlayer extends Pick<Guest, "token" | "nickname"> {
  /** The last name that they gave in a room or a homework, by which they know themselves. */
  readonly called?: string;
}

const NOT_KEPT = {
  ok: false,
  error: { code: "unsaved", message: "Ce navigateur ne peut pas garder plusieurs joueurs." },
} as const;
const storage = new StoredText("localStorage", "chasse.players");
const kept = new StoredList<DevicePlayer>(storage, Infinity);

export function otherPlayers({ token }: TokenHolder): DevicePlayer[] {
  return kept.read().filter((each) => each.token !== token);
}

export function lastCalled({ token }: TokenHolder): string | undefined {
  return kept.read().find((each) => each.token === token)?.called;
}

export function keepPlayer(me: DevicePlayer, called = lastCalled(me)): void {
  const { token, nickname } = me;
  kept.write([...otherPlayers(me), { token, nickname, ...(called && { called }) }]);
}

export function dropPlayer(player: TokenHolder): void {
  kept.write(otherPlayers(player));
}

/** Keeps `me`, and gives the device to `next` or to a new player, from the next page load on. */
export async function handOver(me: DevicePlayer, next?: TokenHolder): Promise<Reply<unknown>> {
  keepPlayer(me);
  if (!storage.durable) return NOT_KEPT;
  if (!next) {
    const created = await request<NewPlayer>("POST", "/api/v1/players", { body: {} });
    if (created.ok) adopt(created);
    return created;
  }
  const known = await request("GET", "/api/v1/me", { token: next.token });
  if (known.ok || known.error.code === "banned") {
    adopt(next);
    return { ok: true };
  }
  if (known.error.code !== "bad_token") return known;
  dropPlayer(next);
  const message = "Ce joueur n’est plus connecté ici. Il lui faut un code pour revenir.";
  return { ok: false, error: { ...known.error, message } };
}
