import type { Player } from "../server/protocol";
import { html } from "../ui/dom";

/** FNV-1a: ids that start alike must not look alike. */
function digest({ player_id }: Player): number {
  const mix = (hash: number, char: string) => Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  return Array.from(player_id).reduce(mix, 0x811c9dc5) >>> 0;
}

/** A small die with the player's initial, in a colour of their own. */
export function avatar(player: Player): HTMLElement {
  const initial = /[\p{L}\p{N}]/u.exec(player.nickname)?.[0] ?? "?";
  const die = html("span", { class: "avatar", "aria-hidden": "true", "data-initial": initial });
  die.style.setProperty("--hue", String(digest(player) % 360));
  return die;
}

/** The nickname, with a tag if someone else on the screen has the same. */
export function name(player: Player, among: readonly Player[] = []): HTMLElement {
  const shared = among.some(
    ({ player_id, nickname }) =>
      player_id !== player.player_id &&
      nickname.localeCompare(player.nickname, "fr", { sensitivity: "base" }) === 0,
  );
  // In hexadecimal, which can spell nothing rude.
  const tag = (digest(player) >>> 16).toString(16).padStart(4, "0").toUpperCase();
  return html(
    "span",
    { class: "name" },
    html("bdi", {}, player.nickname),
    shared && html("small", { class: "tag" }, `#${tag}`),
  );
}
