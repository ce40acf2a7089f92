import type { Reply } from "../../server/reply";
import { html } from "../../ui/dom";
import { banOrUnban, resetNickname } from "../action-buttons";
import { badge, playerCard } from "../components/labels";
import { moment } from "../format";
import type { PlayerRecord } from "../protocol";

/** The player who was asked for by id: an offensive nickname need not score well. */
export function foundPlayer(player: Reply<PlayerRecord>): HTMLElement {
  const attributes = { class: "found panel", "aria-label": "Player found" };
  if (!player.ok) return html("section", attributes, player.error.message);
  return html(
    "section",
    attributes,
    playerCard(player, player.banned && badge("banned")),
    html("small", {}, `Signed up on ${moment(player.created_at)}`),
    html("div", { class: "buttons" }, resetNickname(player), banOrUnban(player, player.banned)),
  );
}
