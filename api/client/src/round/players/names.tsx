// How a player is named and pictured. Write every name through this, which marks bots and namesakes.
import type { HTMLAttributes } from "preact";

import { fold } from "../../game/fold";
import { plural } from "../../game/french/numbers";
import { playerPage } from "../../game/urls";
import type { Player, Standing } from "../../server/protocol";
import { classes } from "../../ui/hooks";
import { type Parent, Spoken } from "../../ui/parts";
import { FollowedMark } from "./followed";

/** An FNV-1a hash, so that similar ids get different colours and tags. */
function hashOfId({ player_id }: Player): number {
  const mix = (hash: number, char: string) => Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  return Array.from(player_id).reduce(mix, 0x811c9dc5) >>> 0;
}

export function hue(player: Player): number {
  return hashOfId(player) % 360;
}

/** A small die with the player's initial, in a colour of their own. */
export function Avatar({ of }: { of: Player }) {
  const initial = /[\p{L}\p{N}]/u.exec(of.nickname)?.[0] ?? "?";
  return (
    <span class="avatar" aria-hidden="true" data-initial={initial} style={{ "--hue": hue(of) }} />
  );
}

/** The nickname, with a tag if someone `among` those on screen has the same, and its marks. */
export function Name({ of, among = [] }: { of: Player; among?: readonly Player[] }) {
  const tag = tagOf(of, among);
  return (
    <span class="name">
      <bdi translate={false}>{of.nickname}</bdi>
      {tag && <small class="tag">{tag}</small>}
      {of.bot && <small class="badge"> robot</small>}
      <FollowedMark of={of} />
    </span>
  );
}

/** Like `Name`, as plain text. */
export function nameAsText(player: Player, among: readonly Player[] = []): string {
  return [player.nickname, tagOf(player, among), player.bot && "(robot)"].filter(Boolean).join(" ");
}

/** For a sentence, which a right-to-left nickname would otherwise turn around. */
export function isolatedName(player: Player, among: readonly Player[] = []): string {
  return `\u2068${nameAsText(player, among)}\u2069`;
}

/** Worked out once for each list, or naming all of a club would take the square of its size. */
const BY_NICKNAME = new WeakMap<readonly Player[], Map<string, string[]>>();

function idsByNickname(players: readonly Player[]): Map<string, string[]> {
  const known = BY_NICKNAME.get(players);
  if (known) return known;
  const ids = new Map<string, string[]>();
  for (const { player_id, nickname } of players)
    ids.set(fold(nickname), [player_id, ...(ids.get(fold(nickname)) ?? [])]);
  BY_NICKNAME.set(players, ids);
  return ids;
}

function tagOf(player: Player, among: readonly Player[]): string | null {
  const namesakes = idsByNickname(among).get(fold(player.nickname));
  const shared = namesakes?.some((id) => id !== player.player_id);
  // The tag is in hexadecimal, so that it can't spell anything rude.
  return shared
    ? `#${(hashOfId(player) >>> 16).toString(16).padStart(4, "0").toUpperCase()}`
    : null;
}

/** Makes a player's name or line a link to their public card. */
export function CardLink({ to, children }: Parent & { to: Player }) {
  return (
    <a class="card-link" href={playerPage(to.player_id)}>
      {children}
    </a>
  );
}

export interface StandingProps<Row = Standing> {
  readonly row: Row;
  readonly among: readonly Row[];
  readonly own: boolean;
}

interface LineProps
  extends Omit<StandingProps, "among">, Parent, Pick<HTMLAttributes, "style" | "onPointerUp"> {
  readonly among: readonly Player[];
  readonly detail?: string;
  /** Stands in for the score. Null leaves the player with neither score nor rank. */
  readonly figure?: string | null;
  readonly class?: string;
}

/** One line of a ranking, live or final. Its children are marks that follow the name. */
export function StandingLine(props: LineProps) {
  const { row, among, own, detail, figure, class: kind, children, ...element } = props;
  const name = <Name of={row} among={among} />;
  const isScore = figure === undefined;
  return (
    <span class={classes("standing", own && "own", kind)} {...element}>
      <span class="standing-rank">{figure !== null && row.rank}</span>
      <Avatar of={row} />
      {detail ? (
        <span class="standing-who">
          {name}
          <small>{detail}</small>
        </span>
      ) : (
        name
      )}
      {children}
      {own && <Spoken>(toi)</Spoken>}
      <span class="standing-score">{isScore ? row.score.toLocaleString("fr") : figure}</span>
      {isScore && <Spoken>{plural(row.score, "point")}</Spoken>}
    </span>
  );
}
