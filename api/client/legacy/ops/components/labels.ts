// The badges and links that stand for a state, a round or a player on every ops page.
import { avatar, name } from "../../players/avatar-and-name";
import type { Player, RoundSummary } from "../../server/protocol";
import { html } from "../../ui/dom";
import { replayPage } from "../../ui/urls";
import { capitalise } from "../format";

/** The stylesheet gives each state its colour. */
export function badge(state: string): HTMLElement {
  return html("span", { class: "badge", "data-state": state }, capitalise(state));
}

export function roundBadge({ state, trouble }: RoundSummary): HTMLElement {
  return badge(trouble ?? state);
}

export function roundPage(roundId: string): string {
  return `/ops/rounds/${roundId}`;
}

export function roundLink(roundId: string): HTMLElement {
  return html("a", { class: "id", href: roundPage(roundId) }, roundId);
}

export function playerLink(playerId: string): HTMLElement {
  return html("a", { class: "id", href: `/moderation?joueur=${playerId}` }, playerId);
}

export function playerCard(player: Player, ...badges: (Node | false)[]): HTMLElement {
  return html(
    "div",
    { class: "player" },
    avatar(player),
    html("div", {}, html("b", {}, name(player), ...badges), playerLink(player.player_id)),
  );
}

export function linkButton(href: string, label: string): HTMLElement {
  return html("a", { class: "button small", href }, label);
}

export function replayButton(roundId: string, playerId: string | null = null): HTMLElement {
  return linkButton(replayPage(roundId, null, { joueur: playerId }), "Replay");
}

/** Shows an error's first line, which unfolds into the rest. */
export function errorText(error: string): HTMLElement {
  const [first = "", ...rest] = error.split("\n");
  if (rest.length === 0) return html("p", { class: "error" }, first);
  return html("details", { class: "error" }, html("summary", {}, first), rest.join("\n"));
}
