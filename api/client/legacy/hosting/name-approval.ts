// The nicknames that wait for the host, in a room where the host approves each one.
import { byName } from "../game/standings";
import type { RoomSession } from "../room/room-session";
import type { AskedName } from "../server/protocol";
import type { Reply } from "../server/reply";
import { readAskedNames } from "../server/rooms";
import { html } from "../ui/dom";
import { repeatWhileVisible } from "../ui/repeat-while-visible";
import { requestButton } from "../ui/request-button";

const POLL_MS = 3000;

/** Calls `show` whenever they change. It polls, since a name that nobody may see makes no news. */
export function followAskedNames(
  session: RoomSession,
  show: (waiting: readonly AskedName[]) => void,
  signal: AbortSignal,
): void {
  let shown = "[]";
  let latestLoad = 0;
  let members = "";

  async function load(): Promise<void> {
    const { room, me, code } = session;
    const number = ++latestLoad;
    const approves = room?.names === "approved" && room.creator_id === me.player_id;
    const reply = approves ? await readAskedNames(code) : { ok: true, players: [] };
    if (!reply.ok || number !== latestLoad) return;
    const waiting = byName(reply.players);
    if (JSON.stringify(waiting) !== shown) show(waiting);
    shown = JSON.stringify(waiting);
  }

  session.subscribe((room) => {
    const before = members;
    members = JSON.stringify([room.names, room.members.map(({ nickname }) => nickname)]);
    if (before && members !== before) void load();
  }, signal);
  repeatWhileVisible(POLL_MS, load, signal);
}

/** Lets the host approve or refuse each name, or approve all. One that is left is never shown. */
export function nameApprovalPanel(session: RoomSession, signal: AbortSignal): HTMLElement {
  let rows = new Map<string, HTMLElement>();
  let waiting: readonly AskedName[] = [];
  const give = ({ player_id }: AskedName, nickname: string) =>
    session.connection.request("room.rename", { code: session.code, player_id, nickname });

  /** The player keeps their proposed name, and may ask for another. */
  async function refuse(player: AskedName): Promise<Reply<unknown>> {
    const reply = await give(player, player.nickname);
    if (reply.ok) draw(waiting.filter(({ player_id }) => player_id !== player.player_id));
    return reply;
  }

  /** Those on screen at the press, and not one that arrives meanwhile. */
  async function approveAll(): Promise<Reply<unknown>> {
    for (const player of waiting) {
      const reply = await give(player, player.asked);
      if (!reply.ok) return reply;
    }
    return { ok: true };
  }

  function row(player: AskedName): HTMLElement {
    const id = `asked-${player.player_id}`;
    const buttons = [
      requestButton("member-tool", () => give(player, player.asked), "Valider"),
      requestButton("member-tool", () => refuse(player), "Refuser"),
    ];
    const alias = html("small", {}, "Pour l’instant : ", html("bdi", {}, player.nickname));
    for (const button of buttons) button.setAttribute("aria-describedby", id);
    return html("li", {}, html("p", { id }, html("bdi", {}, player.asked), " ", alias), ...buttons);
  }

  const [amount, list] = [html("small"), html("ul")];
  const element = html(
    "section",
    { class: "panel name-approval", hidden: "" },
    html(
      "header",
      {},
      html("h2", {}, "Pseudos à valider ", amount),
      requestButton("text-button", approveAll, "Tout valider"),
    ),
    list,
  );

  /** Rows stay in place and newcomers go last, so that no name slides under the host's finger. */
  function draw(latest: readonly AskedName[]): void {
    const before = rows;
    waiting = latest;
    rows = new Map(
      latest.map((player) => [
        JSON.stringify(player),
        before.get(JSON.stringify(player)) ?? row(player),
      ]),
    );
    for (const [key, item] of before) if (!rows.has(key)) item.remove();
    for (const [key, item] of rows) if (!before.has(key)) list.append(item);
    amount.textContent = String(latest.length);
    element.hidden = latest.length === 0;
  }

  followAskedNames(session, draw, signal);
  return element;
}
