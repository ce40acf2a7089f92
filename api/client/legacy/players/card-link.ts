import type { Player } from "../server/protocol";
import { html } from "../ui/dom";
import { playerPage } from "../ui/urls";

/** Makes a player's name or line a link to their public card. */
export function cardLink({ player_id }: Player, ...content: Node[]): HTMLElement {
  return html("a", { class: "card-link", href: playerPage(player_id) }, ...content);
}
