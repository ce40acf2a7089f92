// Opens a profile on this device, or closes it.
import { reloadAsAnother } from "../../round/players/nickname";
import { cache } from "../../server/cache";
import { dropPlayer } from "../../server/device-players";
import { adopt, forgetToken, type TokenHolder } from "../../server/guest";
import { send } from "../../server/http";
import { request } from "../../server/request";
import { unconfirmedWords } from "../../server/unconfirmed-words";

/** Erases the player, or signs them out. This browser then keeps nothing of theirs. */
export async function leave(
  route: "DELETE /me" | "DELETE /session",
  me: TokenHolder,
  onLeft?: () => void,
) {
  const reply = await request(route, {}, { token: me.token });
  if (reply.ok) {
    forgetToken(me);
    dropPlayer(me);
    unconfirmedWords.clear();
    cache.clear();
    onLeft?.();
  }
  return reply;
}

/** Switches this browser to the code's player, and signs the current one out of it. */
export async function redeem(code: string, me: TokenHolder) {
  const found = await send("POST /recoveries", { body: { code } });
  if (found.ok) {
    adopt(found);
    await leave("DELETE /session", me);
    reloadAsAnother();
  }
  return found;
}

/** Asks the server afresh, since another tab may have played. A failure counts as a yes. */
export async function hasSomethingToLose(): Promise<boolean> {
  const answers = await Promise.all([
    request("GET /me/history", {}).then((reply) => !reply.ok || reply.rounds.length > 0),
    request("GET /me/open-rounds", {}).then((reply) => !reply.ok || reply.rounds.length > 0),
    // A teacher may own rooms and homework without ever having played.
    request("GET /me/rooms", {}).then((reply) => !reply.ok || reply.rooms.length > 0),
    request("GET /me/challenges", {}).then((reply) => !reply.ok || reply.challenges.length > 0),
  ]);
  return answers.includes(true);
}
