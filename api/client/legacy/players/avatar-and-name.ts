import type { Player } from "../server/protocol";
import { html } from "../ui/dom";

/** An FNV-1a hash, so that similar ids get different colours and tags. */
function hashOfId({ player_id }: Player): number {
  const mix = (hash: number, char: string) => Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  return Array.from(player_id).reduce(mix, 0x811c9dc5) >>> 0;
}

export function hue(player: Player): number {
  return hashOfId(player) % 360;
}

/** A small die with the player's initial, in a colour of their own. */
export function avatar(player: Player): HTMLElement {
  const initial = /[\p{L}\p{N}]/u.exec(player.nickname)?.[0] ?? "?";
  const die = html("span", { class: "avatar", "aria-hidden": "true", "data-initial": initial });
  die.style.setProperty("--hue", String(hue(player)));
  return die;
}

/** The nickname, with a tag if someone else on the screen has the same, and a badge for a bot. */
export function name(player: Player, among: readonly Player[] = []): HTMLElement {
  const tag = tagOf(player, among);
  return html(
    "span",
    { class: "name" },
    html("bdi", {}, player.nickname),
    tag && html("small", { class: "tag" }, tag),
    player.bot && html("small", { class: "badge" }, " robot"),
  );
}

/** Like `name`, as plain text. */
export function nameAsText(player: Player, among: readonly Player[] = []): string {
  return [player.nickname, tagOf(player, among), player.bot && "(robot)"].filter(Boolean).join(" ");
}

/** For a sentence, which a right-to-left nickname would otherwise turn around. */
export function isolatedName(player: Player): string {
  return `\u2068${nameAsText(player)}\u2069`;
}

const NICKNAMES = new Intl.Collator("fr", { sensitivity: "base" });

function tagOf(player: Player, among: readonly Player[]): string | null {
  const shared = among.some(
    ({ player_id, nickname }) =>
      player_id !== player.player_id && NICKNAMES.compare(nickname, player.nickname) === 0,
  );
  // The tag is in hexadecimal, so that it can't spell anything rude.
  return shared
    ? `#${(hashOfId(player) >>> 16).toString(16).padStart(4, "0").toUpperCase()}`
    : null;
}
