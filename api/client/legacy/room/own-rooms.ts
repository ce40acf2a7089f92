import { shortDateAndTime } from "../french/dates";
import type { OwnRoom } from "../server/protocol";
import { readOwnRooms } from "../server/rooms";
import { html } from "../ui/dom";
import { historyRow } from "../ui/history-row";
import { loadMoreButton } from "../ui/load-more";
import { panel } from "../ui/panel";
import { matchPage, roomPage } from "./urls";

/** The rooms that the player is a member of, if there are any. */
export async function ownRoomsPanel(): Promise<HTMLElement | null> {
  const first = await readOwnRooms();
  if (!first.ok || first.rooms.length === 0) return null;
  const list = html("ol", { class: "history-list" });
  const more = loadMoreButton(first, ({ rooms }) => list.append(...rooms.map(row)));
  return panel("own-rooms", "Mes salons", list, more);
}

function row({ code, name, last_played_at }: OwnRoom): HTMLElement {
  const when = last_played_at === null ? "pas encore joué" : shortDateAndTime(last_played_at);
  const item = historyRow(roomPage(code), [name ?? "Salon privé", `${code} · ${when}`], ["", ""]);
  if (last_played_at !== null)
    item.append(html("a", { class: "text-button", href: matchPage(code) }, "Résultats"));
  return item;
}
