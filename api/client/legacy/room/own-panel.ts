import { ownTotal } from "../match/own-total";
import { askNickname, editableName } from "../players/nickname-editor";
import { switchPlayerButton } from "../players/switch-player";
import { keepPlayer } from "../server/device-players";
import type { Room } from "../server/protocol";
import type { Reply } from "../server/reply";
import { button, html } from "../ui/dom";
import { panel } from "../ui/panel";
import { namingRule } from "./option-fields";
import type { RoomSession } from "./room-session";

/** Shows the player's own rank, and their name in this room, which they may change here alone. */
export function ownPanel(session: RoomSession, signal: AbortSignal): HTMLElement {
  const { me, connection } = session;
  const own = (room: Room | null) =>
    room?.members.find(({ player_id }) => player_id === me.player_id) ?? me;

  async function rename(nickname: string): Promise<Reply<unknown>> {
    const before = own(session.room).nickname;
    const reply = await connection.request("room.join", { code: session.code, nickname });
    if (!reply.ok) return reply;
    keepPlayer(me, nickname);
    const isIgnored = own(reply.room).nickname === before && nickname.trim() !== before;
    if (!isIgnored || reply.room.names === "approved") return reply;
    const message = `Ici, tu restes « ${before} ». L’hôte peut te renommer.`;
    return { ok: false, error: { code: "bad_nickname", message } };
  }

  const nickname = button({ class: "nickname" }, () =>
    askNickname("Ton pseudo dans ce salon", own(session.room).nickname, rename),
  );
  const rule = html("p", { class: "remark" });
  session.subscribe((room) => {
    nickname.replaceChildren(...editableName(own(room)));
    rule.textContent =
      room.names === "free" ? "Un pseudo choisi ici ne sort pas du salon." : namingRule(room);
  }, signal);
  const parts = [nickname, ownTotal(session, signal), rule, switchPlayerButton(me)];
  return panel("own-panel", "Ton pseudo", ...parts);
}
