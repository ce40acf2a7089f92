import { byName } from "../game/standings";
import { askNickname } from "../players/nickname-editor";
import type { Room } from "../server/protocol";
import { confirm } from "../ui/dialog";
import { button, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { action } from "../ui/request-button";
import { byTotal, headcount, Roster } from "./member-list";
import type { Visit } from "./room-session";

/** Who is in the room, and their totals. Its host can turn it into a register to manage them. */
export class MembersPanel {
  readonly element: HTMLElement;
  readonly #visit: Visit;
  readonly #title = html("h2");
  readonly #manage = button({ class: "text-button" }, () => this.#switch());

  readonly #alone = html("p", { class: "remark" }, "Tes invités apparaîtront ici.");
  readonly #inside: Roster;
  readonly #outside = new Roster(null, (id) => [this.#readmission(id)]);
  readonly #removed = html(
    "div",
    { class: "removed" },
    html("h2", {}, "Hors du salon"),
    this.#outside.element,
  );
  #room: Room;
  #managing = false;

  constructor(visit: Visit, room: Room, until: AbortSignal) {
    const hosting = visit.me.player_id === room.creator_id;
    this.#visit = visit;
    this.#room = room;
    this.#inside = new Roster(visit.me.player_id, (id) =>
      hosting && id !== room.creator_id ? this.#tools(id) : [],
    );
    this.element = html(
      "section",
      { class: "panel members" },
      html("header", {}, this.#title, hosting && this.#manage),

      this.#inside.element,
      this.#alone,
      hosting && this.#removed,
    );
    visit.follow((latest) => this.#draw(latest), until);
  }

  #draw(room: Room): void {
    const { members, removed } = room;
    const scored = members.some(({ total }) => total > 0);
    this.#room = room;
    this.#title.replaceChildren(
      scored ? "Totaux " : "Au salon ",
      html("small", {}, headcount(room)),
    );
    this.#manage.textContent = this.#managing ? "Terminé" : "Gérer";
    this.#manage.hidden = members.length + removed.length === 1;
    this.#alone.hidden = members.length > 1;
    this.#removed.hidden = removed.length === 0;
    this.element.classList.toggle("managing", this.#managing);
    this.element.classList.toggle("compact", !this.#managing && !scored && members.length > 8);
    this.#inside.show(this.#managing ? byName(members) : scored ? byTotal(room) : members, room);
    this.#outside.show(byName(removed), room);
  }

  #switch(): void {
    this.#managing = !this.#managing;
    this.#draw(this.#room);
  }

  #nickname(playerId: string): string {
    return this.#room.members.find(({ player_id }) => player_id === playerId)?.nickname ?? "";
  }

  #tools(player_id: string): HTMLElement[] {
    const { link, code } = this.#visit;
    const rename = () =>
      askNickname("Son pseudo dans ce salon", this.#nickname(player_id), (nickname) =>
        link.ask("room.rename", { code, player_id, nickname }),
      );
    // Asked first: the next row slides under the finger, where a second tap would hit it.
    const remove = () =>
      confirm({
        title: `Faire sortir ${this.#nickname(player_id)} ?`,
        body: [html("p", {}, "Tu pourras annuler avec « Réadmettre », en bas de la liste.")],
        verb: "Faire sortir",
        grave: true,
        act: () => link.ask("room.remove", { code, player_id }),
      });
    const named = (title: string) => ({ class: "member-tool", title, "aria-label": title });
    return [
      button(named("Renommer"), rename, icon("pencil")),
      button(named("Faire sortir"), remove, icon("cross")),
    ];
  }

  #readmission(player_id: string): HTMLElement {
    const { link, code } = this.#visit;
    return action("member-tool", () => link.ask("room.readmit", { code, player_id }), "Réadmettre");
  }
}
