import { count } from "../french/numbers";
import { climbMark } from "../match/climb-mark";
import { avatar, name } from "../players/avatar-and-name";
import { standingLine } from "../players/standing-line";
import type { MatchPlace, Player, Room } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { icon, type Icon } from "../ui/icons";
import { playersOf } from "./players";

/** « 12 joueurs », or « 12 joueurs, 9 en ligne » */
export function headcount(room: Room): string {
  const members = playersOf(room);
  const present = members.filter((member) => member.present).length;
  const players = count(members.length, "joueur");
  return present === members.length ? players : `${players}, ${present} en ligne`;
}

export function totalsTitle({ revealing }: Room): string {
  return revealing ? "Totaux avant cette manche " : "Totaux ";
}

function mark(shape: Icon, meaning: string): HTMLElement {
  return html("span", { class: "mark", title: meaning }, icon(shape), screenReaderText(meaning));
}

/** A list of members, with their rank and total if they come with one. */
export class MemberList {
  readonly element = html("ol", { class: "roster" });
  readonly #ownId: string | null;
  readonly #tools: (playerId: string) => HTMLElement[];
  #rows = new Map<string, HTMLElement>();

  constructor(ownId: string | null, tools: (playerId: string) => HTMLElement[] = () => []) {
    this.#ownId = ownId;
    this.#tools = tools;
  }

  /**
   * Rows are reused across updates, so that members coming and going never steal the focus or a
   * tap.
   */
  show(members: readonly (Player | MatchPlace)[], room: Room): void {
    const rows = new Map<string, HTMLElement>();
    for (const member of members) {
      const { player_id } = member;
      const row = this.#rows.get(player_id) ?? this.#newRow(player_id);
      const isPresent = room.members.some((each) => each.player_id === player_id && each.present);
      row.firstElementChild?.replaceWith(this.#line(member, isPresent, room));
      row.classList.toggle("away", !isPresent);
      rows.set(player_id, row);
    }
    for (const [id, row] of this.#rows) if (!rows.has(id)) row.remove();
    for (const [place, row] of [...rows.values()].entries()) {
      const there = this.element.children.item(place);
      if (there !== row) this.element.insertBefore(row, there);
    }
    this.#rows = rows;
  }

  #newRow(playerId: string): HTMLElement {
    const tools = this.#tools(playerId);
    for (const tool of tools) tool.setAttribute("aria-describedby", `member-${playerId}`);
    return html("li", {}, html("span"), ...tools);
  }

  #line(member: Player | MatchPlace, isPresent: boolean, room: Room): HTMLElement {
    const own = member.player_id === this.#ownId;
    const among = [...room.members, ...room.removed, ...room.standings];
    const line =
      "rank" in member
        ? standingLine({ ...member, score: member.total }, among, own)
        : html(
            "span",
            { class: own ? "standing own" : "standing" },
            html("span", { class: "standing-rank" }),
            avatar(member),
            name(member, among),
            own && screenReaderText("(toi)"),
          );
    const nickname = line.querySelector(".name");
    if ("rank" in member) nickname?.after(climbMark(member) ?? "");
    if (!isPresent) nickname?.after(mark("moon", "hors ligne"));
    if (member.player_id === room.creator_id) nickname?.after(mark("crown", "hôte"));
    line.id = `member-${member.player_id}`;
    return line;
  }
}
