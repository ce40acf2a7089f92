import { byName } from "../game/standings";
import { askNickname } from "../players/nickname-editor";
import type { Player, Room } from "../server/protocol";
import { confirm, inform } from "../ui/dialog";
import { button, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { requestButton } from "../ui/request-button";
import { headcount, MemberList, totalsTitle } from "./member-list";
import { playersOf, standingsThenOthers } from "./players";
import type { RoomSession } from "./room-session";

const REMOVAL =
  "Ses points ne compteront ni dans la manche ni dans le match en cours, sauf si tu touches « Réadmettre » avant leur fin.";

/** The players, and those who have left but whose names the standings still show. */
function manageable(room: Room): Player[] {
  const listed = new Set([...room.members, ...room.removed].map(({ player_id }) => player_id));
  const gone = room.standings
    .filter(({ player_id }) => !listed.has(player_id))
    .map(({ player_id, nickname, bot }) => ({ player_id, nickname, bot }));
  return [...playersOf(room), ...gone];
}

/** Opens the list of members over a running round, so that the host need not wait for its end. */
export function manageMembersButton(session: RoomSession, signal: AbortSignal): HTMLElement {
  function open(): void {
    if (!session.room) return;
    const panel = new MembersPanel(session, session.room, signal, { managing: true });
    const dialog = inform("Gérer le salon", panel.element);
    signal.addEventListener("abort", () => dialog.close());
  }
  return button({ class: "button small" }, open, "Gérer");
}

/** Lists the members and their totals. The host can also rename, remove and readmit them here. */
export class MembersPanel {
  readonly element: HTMLElement;
  readonly #session: RoomSession;
  readonly #title = html("h2");
  readonly #manage = button({ class: "text-button" }, () => this.#toggleManaging());

  readonly #alone = html("p", { class: "remark" }, "Tes invités apparaîtront ici.");
  readonly #memberList: MemberList;
  readonly #removedList = new MemberList(null, (id) => [this.#readmitButton(id)]);
  readonly #removed = html(
    "div",
    { class: "removed" },
    html("h2", {}, "Hors du salon"),
    this.#removedList.element,
  );
  #room: Room;
  #managing: boolean;

  constructor(session: RoomSession, room: Room, signal: AbortSignal, { managing = false } = {}) {
    const hosting = session.me.player_id === room.creator_id;
    this.#session = session;
    this.#room = room;
    this.#managing = managing;
    this.#memberList = new MemberList(session.me.player_id, (id) =>
      hosting && id !== room.creator_id ? this.#tools(id) : [],
    );
    this.element = html(
      "section",
      { class: "panel members" },
      html("header", {}, this.#title, hosting && !managing && this.#manage),

      this.#memberList.element,
      this.#alone,
      hosting && this.#removed,
    );
    session.subscribe((latest) => this.#draw(latest), signal);
  }

  #draw(room: Room): void {
    const { members, removed } = room;
    const scored = room.standings.length > 0;
    this.#room = room;
    this.#title.replaceChildren(
      scored && !this.#managing ? totalsTitle(room) : "Au salon ",
      html("small", {}, headcount(room)),
    );
    this.#manage.textContent = this.#managing ? "Terminé" : "Gérer";
    this.#manage.hidden = members.length + removed.length === 1 && !scored;
    this.#alone.hidden = members.length > 1;
    this.#removed.hidden = removed.length === 0;
    this.element.classList.toggle("managing", this.#managing);
    this.element.classList.toggle("compact", !this.#managing && !scored && members.length > 8);
    this.#memberList.show(
      this.#managing ? byName(manageable(room)) : standingsThenOthers(room),
      room,
    );
    this.#removedList.show(byName(removed), room);
  }

  #toggleManaging(): void {
    this.#managing = !this.#managing;
    this.#draw(this.#room);
  }

  #nickname(playerId: string): string {
    return manageable(this.#room).find(({ player_id }) => player_id === playerId)?.nickname ?? "";
  }

  #tools(player_id: string): HTMLElement[] {
    const { connection, code } = this.#session;
    const rename = () =>
      askNickname("Son pseudo dans ce salon", this.#nickname(player_id), (nickname) =>
        connection.request("room.rename", { code, player_id, nickname }),
      );
    // Confirmed first, because the next row slides under the finger, where a second tap would hit
    // it.
    const remove = () =>
      confirm({
        title: `Faire sortir ${this.#nickname(player_id)} ?`,
        body: [html("p", {}, REMOVAL)],
        confirmLabel: "Faire sortir",
        destructive: true,
        act: () => connection.request("room.remove", { code, player_id }),
      });
    const named = (title: string) => ({ class: "member-tool", title, "aria-label": title });
    return [
      button(named("Renommer"), rename, icon("pencil")),
      button(named("Faire sortir"), remove, icon("cross")),
    ];
  }

  #readmitButton(player_id: string): HTMLElement {
    const { connection, code } = this.#session;
    return requestButton(
      "member-tool",
      () => connection.request("room.readmit", { code, player_id }),
      "Réadmettre",
    );
  }
}
