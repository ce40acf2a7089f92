import { StatusBar } from "../play/status-bar";
import { countDown } from "../room/count-down";
import type { RoomSession } from "../room/room-session";
import type { Round } from "../server/protocol";
import { html } from "../ui/dom";
import { ProgressPanel } from "./progress-panel";

const LEGEND = "Le chiffre compte les mots trouvés. On est en panne après 30 secondes sans mot.";

/** A running round, for a host who does not play it. */
export class HostScreen {
  readonly element: HTMLElement;

  constructor(session: RoomSession, round: Round, signal: AbortSignal) {
    const statusBar = new StatusBar();
    countDown(session, round, statusBar, signal);
    this.element = html(
      "div",
      { class: "sheet host-screen" },
      statusBar.element,
      new ProgressPanel(session, round, signal).element,
      html("p", { class: "remark" }, LEGEND),
    );
  }
}
