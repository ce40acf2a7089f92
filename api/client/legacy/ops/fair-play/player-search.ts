import type { PlayerList, PlayerRecord } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { html } from "../../ui/dom";
import { panel } from "../../ui/panel";
import { banOrUnbanButton, resetNicknameButton } from "../action-buttons";
import { opsGet } from "../api";
import { badge, playerCard } from "../components/labels";
import { pager } from "../components/pager";
import { type Column, table } from "../components/table";
import { dateAndTime } from "../format";
import { queryParam } from "../live/query-params";

const COLUMNS: Column<PlayerRecord>[] = [
  { title: "Player", cell: (player) => playerCard(player, player.banned && badge("banned")) },
  {
    title: "Signed up",
    kind: "wide",
    cell: ({ created_at }) => html("time", {}, dateAndTime(created_at)),
  },
  {
    title: "Actions",
    kind: "controls",
    cell: (player) =>
      html(
        "div",
        { class: "buttons" },
        resetNicknameButton(player),
        banOrUnbanButton(player, player.banned),
      ),
  },
];

/** Finds the players that the page's query asks for, by id, nickname or ban. Null if it asks none. */
export async function searchPlayers(): Promise<Reply<PlayerList> | null> {
  const [id, nickname, banned] = [
    queryParam("player"),
    queryParam("nickname"),
    queryParam("banned"),
  ];
  if (id) {
    const player = await opsGet<PlayerRecord>(`/players/${encodeURIComponent(id)}`);
    return player.ok ? { ok: true, players: [player], next: null } : player;
  }
  if (!nickname && !banned) return null;
  return opsGet<PlayerList>("/players", { nickname, banned, after: queryParam("after") });
}

export function playersFound(found: Reply<PlayerList>): HTMLElement {
  const title = "Players found";
  if (!found.ok) return panel("found", title, html("p", { class: "nothing" }, found.error.message));
  const rows = table(found.players, {
    columns: COLUMNS,
    key: ({ player_id }) => player_id,
    empty: "No player matches.",
  });
  return panel("found", title, rows, pager("after", found));
}
