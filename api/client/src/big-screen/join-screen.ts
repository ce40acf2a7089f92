import { codeDice } from "../room/code";
import { loopbackWarning } from "../room/invitation-panel";
import { qrCode } from "../room/qr-code";
import type { RoomSession } from "../room/room-session";
import { startButton } from "../room/start-button";
import type { Room } from "../server/protocol";
import { html } from "../ui/dom";
import { membersPanel } from "./members-panel";

/** Before the first round, shows how to join the room and who has joined. */
export class JoinScreen {
  readonly element: HTMLElement;

  constructor(session: RoomSession, { code }: Room, signal: AbortSignal) {
    const address = html("b", {}, `${location.host}/salon`);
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
      ),
      membersPanel(session, "arrival", signal),
      startButton(session, signal),
    );
  }
}
