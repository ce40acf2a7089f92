import { count } from "../french/numbers";
import { followAskedNames } from "../hosting/name-approval";
import { codeDice } from "../room/code";
import { loopbackWarning } from "../room/invitation-panel";
import { qrCode } from "../room/qr-code";
import type { RoomSession } from "../room/room-session";
import { startButton } from "../room/start-button";
import { roomPage } from "../room/urls";
import type { Room } from "../server/protocol";
import { html } from "../ui/dom";
import { siteAddress } from "../ui/urls";
import { membersPanel } from "./members-panel";

/** Browsers let a page keep the display on only over HTTPS, or on the server's own machine. */
function sleepWarning(): HTMLElement | null {
  const warning = "Désactive la mise en veille de cet écran pour la partie.";
  return "wakeLock" in navigator ? null : html("p", { class: "sleep-warning" }, warning);
}

/** Tells the host that names wait for approval, which must not be done in front of everyone. */
function approvalReminder(session: RoomSession, signal: AbortSignal): HTMLElement {
  const link = html("a", {
    class: "approval-reminder",
    href: roomPage(session.code),
    target: "_blank",
    hidden: "",
  });
  followAskedNames(
    session,
    ({ length }) => {
      link.textContent = `${count(length, "pseudo")} à valider, à l’abri des regards`;
      link.hidden = length === 0;
    },
    signal,
  );
  return link;
}

/** Before a match's first round, shows how to join the room and who has joined. */
export class JoinScreen {
  readonly element: HTMLElement;

  constructor(session: RoomSession, { code }: Room, signal: AbortSignal) {
    const address = html("b", {}, `${siteAddress().host}/salon`);
    this.element = html(
      "div",
      { class: "view join-screen" },
      html(
        "section",
        { class: "join-instructions" },
        qrCode(code),
        html("h2", {}, "Scanne, ou tape ce code sur ", address),
        codeDice(code),
        loopbackWarning(),
        sleepWarning(),
        approvalReminder(session, signal),
      ),
      membersPanel(session, "arrival", signal),
      startButton(session, signal),
    );
  }
}
