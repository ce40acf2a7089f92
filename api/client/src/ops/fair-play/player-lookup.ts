import type { PlayerRecord } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { html } from "../../ui/dom";
import { banOrUnbanButton, resetNicknameButton } from "../action-buttons";
import { badge, playerCard } from "../components/labels";
import { dateAndTime } from "../format";

/** Shows the player who was searched by id, and who may not be among the suspects. */
export function playerLookupResult(player: Reply<PlayerRecord>): HTMLElement {
  const attributes = { class: "found panel", "aria-label": "Player found" };
  if (!player.ok) return html("section", attributes, player.error.message);
  return html(
    "section",
    attributes,
    playerCard(player, player.banned && badge("banned")),
    html("small", {}, `Signed up on ${dateAndTime(player.created_at)}`),
    html(
      "div",
      { class: "buttons" },
      resetNicknameButton(player),
      banOrUnbanButton(player, player.banned),
    ),
  );
}
