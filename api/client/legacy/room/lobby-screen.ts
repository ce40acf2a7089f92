import { nameApprovalPanel } from "../hosting/name-approval";
import { screenTrustPanel } from "../hosting/screen-trust";
import { ceremonyPanel } from "../match/ceremony";
import { matchStatus } from "../match/wording";
import type { Room } from "../server/protocol";
import { confirm } from "../ui/dialog";
import { button, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { panel } from "../ui/panel";
import { requestButton } from "../ui/request-button";
import { invitationPanel } from "./invitation-panel";
import { MembersPanel } from "./members-panel";
import { ownPanel } from "./own-panel";
import type { RoomSession } from "./room-session";
import { rulesPanel, settingsPanel } from "./settings-panel";
import { startButton } from "./start-button";
import { matchPage } from "./urls";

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
        lobbyTitle(session, signal),
        ceremonyPanel(session, signal),
        hosting && screenTrustPanel(session, signal),
        invitationPanel(room, hosting),
        lockNote(session, signal),
        (hosting ? settingsPanel : rulesPanel)(session, signal),
      ),
      html(
        "div",
        { class: "lobby-column" },
        hosting && nameApprovalPanel(session, signal),
        ownPanel(session, signal),
        pastRounds(session, showResults, signal),
        new MembersPanel(session, room, signal).element,
        !hosting && leaveButton(session),
      ),
      startButton(session, signal),
    );
  }
}

/** The room's name and where its match stands, for a room that has either. */
function lobbyTitle(session: RoomSession, signal: AbortSignal): HTMLElement {
  const [name, status] = [html("h2", { dir: "auto" }), html("p")];
  const element = html("header", { class: "lobby-title" }, name, status);
  session.subscribe((room) => {
    name.textContent = room.name;
    name.hidden = !room.name;
    status.textContent = matchStatus(room);
    element.hidden = !room.name && room.match_length === null;
  }, signal);
  return element;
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
  const body = () => {
    const results = html("a", { href: matchPage(session.code), target: "_blank" }, "les résultats");
    return [html("p", {}, "Tu libères ta place. Tes points restent dans ", results, ".")];
  };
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

function pastRounds(
  session: RoomSession,
  showResults: (roundId: string) => void,
  signal: AbortSignal,
) {
  const list = html("div", { class: "chips" });
  const table = { class: "chip", href: matchPage(session.code), target: "_blank" };
  const link = html("a", table, "Tableau complet");
  const element = panel("past-rounds", "Résultats", list);
  let listed: string | undefined;
  session.subscribe(({ round_ids, match_rounds }) => {
    const ofThisMatch = round_ids.slice(round_ids.length - match_rounds);
    if (ofThisMatch.join() !== listed) {
      const chips = ofThisMatch.map((id, index) =>
        button({ class: "chip" }, () => showResults(id), `Manche ${index + 1}`),
      );
      list.replaceChildren(...chips, link);
    }
    listed = ofThisMatch.join();
    element.hidden = round_ids.length === 0;
  }, signal);
  return element;
}
