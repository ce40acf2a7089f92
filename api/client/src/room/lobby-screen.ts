import { count, ordinal } from "../french/numbers";
import { nicknameButton } from "../players/nickname-editor";
import type { Room } from "../server/protocol";
import { confirm } from "../ui/dialog";
import { button, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { panel } from "../ui/panel";
import { requestButton } from "../ui/request-button";
import { invitationPanel } from "./invitation-panel";
import { byTotal } from "./member-list";
import { MembersPanel } from "./members-panel";
import type { RoomSession } from "./room-session";
import { rulesPanel, settingsPanel } from "./settings-panel";
import { startButton } from "./start-button";

/** Where a room's members wait between rounds. */
export class LobbyScreen {
  readonly element: HTMLElement;

  constructor(
    session: RoomSession,
    room: Room,
    showResults: (roundId: string) => void,
    signal: AbortSignal,
  ) {
    const hosting = session.me.player_id === room.creator_id;
    this.element = html(
      "div",
      { class: "lobby" },
      html(
        "div",
        { class: "lobby-column" },
        invitationPanel(room, hosting),
        lockNote(session, signal),
        (hosting ? settingsPanel : rulesPanel)(session, signal),
      ),
      html(
        "div",
        { class: "lobby-column" },
        ownPanel(session, signal),
        pastRounds(session, showResults, signal),
        new MembersPanel(session, room, signal).element,
        !hosting && leaveButton(session),
      ),
      startButton(session, signal),
    );
  }
}

/** Says that the room is locked. The host's stand-in can unlock it from here. */
function lockNote(session: RoomSession, signal: AbortSignal): HTMLElement {
  const ask = () =>
    session.connection.request("room.configure", { code: session.code, locked: false });
  const unlock = requestButton("button small", ask, "Déverrouiller");
  const note = html("p", { class: "lock-note" }, icon("lock"), "Le salon est verrouillé.", unlock);
  session.subscribe(({ locked, stand_in_id }) => {
    note.hidden = !locked;
    unlock.hidden = stand_in_id !== session.me.player_id;
  }, signal);
  return note;
}

function leaveButton(session: RoomSession): HTMLElement {
  const body = () => [html("p", {}, "Tu libères ta place, et tu sors du classement de ce salon.")];
  const ask = () =>
    confirm({
      title: "Quitter le salon ?",
      body: body(),
      confirmLabel: "Quitter",
      destructive: true,
      act: () => session.leave(),
    });
  return button({ class: "text-button leave-room" }, ask, "Quitter le salon");
}

/** Shows the player's own name and rank, which are hard to find in a list of sixty. */
function ownPanel(session: RoomSession, signal: AbortSignal): HTMLElement {
  const { me } = session;
  const [place, alias] = [html("p", { class: "own-place" }), html("p", { class: "remark" })];
  session.subscribe((room) => {
    const own = byTotal(room).find(({ player_id }) => player_id === me.player_id);
    if (!own) return;
    place.replaceChildren(html("b", {}, ordinal(own.rank)), ` · ${count(own.score, "point")}`);
    place.hidden = own.score === 0;
    alias.replaceChildren("Dans ce salon, tu t’appelles ", html("bdi", {}, own.nickname), ".");
    alias.hidden = own.nickname === me.nickname;
  }, signal);
  const nickname = nicknameButton(me);
  return panel("own-panel", "Ton pseudo", nickname, place, alias);
}

function pastRounds(
  session: RoomSession,
  showResults: (roundId: string) => void,
  signal: AbortSignal,
) {
  const list = html("div", { class: "chips" });
  const element = panel("past-rounds", "Résultats", list);
  session.subscribe(({ round_ids }) => {
    for (const [index, id] of round_ids.entries()) {
      if (index < list.childElementCount) continue;
      list.append(button({ class: "chip" }, () => showResults(id), `Manche ${index + 1}`));
    }
    element.hidden = round_ids.length === 0;
  }, signal);
  return element;
}
