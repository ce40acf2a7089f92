import { count, ordinal } from "../french/numbers";
import { nicknameButton } from "../players/nickname-editor";
import type { Room } from "../server/protocol";
import { button, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { panel } from "../ui/panel";
import { invitation } from "./invitation-panel";
import { byTotal } from "./member-list";
import { MembersPanel } from "./members-panel";
import type { Visit } from "./room-session";
import { rulesPanel, settingsPanel } from "./settings-panel";
import { starter } from "./start-button";

/** Where a room's members wait between rounds. */
export class Lobby {
  readonly element: HTMLElement;

  constructor(visit: Visit, room: Room, read: (roundId: string) => void, until: AbortSignal) {
    const hosting = visit.me.player_id === room.creator_id;
    this.element = html(
      "div",
      { class: "lobby" },
      html(
        "div",
        { class: "lobby-column" },
        invitation(room, hosting),
        lockNote(visit, until),
        (hosting ? settingsPanel : rulesPanel)(visit, until),
      ),
      html(
        "div",
        { class: "lobby-column" },
        ownPanel(visit, until),
        pastRounds(visit, read, until),
        new MembersPanel(visit, room, until).element,
      ),
      starter(visit, until),
    );
  }
}

function lockNote(visit: Visit, until: AbortSignal): HTMLElement {
  const note = html("p", { class: "lock-note" }, icon("lock"), "Le salon est verrouillé.");
  visit.follow(({ locked }) => (note.hidden = !locked), until);
  return note;
}

/** The player's own name and place, which a class of sixty would push out of sight. */
function ownPanel(visit: Visit, until: AbortSignal): HTMLElement {
  const { me } = visit;
  const [place, alias] = [html("p", { class: "own-place" }), html("p", { class: "remark" })];
  visit.follow((room) => {
    const own = byTotal(room).find(({ player_id }) => player_id === me.player_id);
    if (!own) return;
    place.replaceChildren(html("b", {}, ordinal(own.rank)), ` · ${count(own.total, "point")}`);
    place.hidden = own.total === 0;
    alias.replaceChildren("Dans ce salon, tu t’appelles ", html("bdi", {}, own.nickname), ".");
    alias.hidden = own.nickname === me.nickname;
  }, until);
  const nickname = nicknameButton(me, () => visit.refresh());
  return panel("own-panel", "Ton pseudo", nickname, place, alias);
}

function pastRounds(visit: Visit, read: (roundId: string) => void, until: AbortSignal) {
  const list = html("div", { class: "chips" });
  const element = panel("past-rounds", "Résultats", list);
  visit.follow(({ round_ids }) => {
    for (const [index, id] of round_ids.entries()) {
      if (index < list.childElementCount) continue;
      list.append(button({ class: "chip" }, () => read(id), `Manche ${index + 1}`));
    }
    element.hidden = round_ids.length === 0;
  }, until);
  return element;
}
