import { codeDice } from "../room/code";
import { loopbackWarning } from "../room/invitation-panel";
import { qrCode } from "../room/qr-code";
import type { RoomSession } from "../room/room-session";
import { startButton } from "../room/start-button";
import type { Room } from "../server/protocol";
import { html } from "../ui/dom";
import { siteAddress } from "../ui/urls";
import { membersPanel } from "./members-panel";

/** Browsers let a page keep the display on only over HTTPS, or on the server's own machine. */
function sleepWarning(): HTMLElement | null {
  const warning = "Désactive la mise en veille de cet écran pour la partie.";
  return "wakeLock" in navigator ? null : html("p", { class: "sleep-warning" }, warning);
}

/** Before the first round, shows how to join the room and who has joined. */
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
      ),
      membersPanel(session, "arrival", signal),
      startButton(session, signal),
    );
  }
}
