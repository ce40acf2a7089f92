import { codeDice } from "../room/code";
import { loopbackWarning, qrCode } from "../room/invitation-panel";
import type { Visit } from "../room/room-session";
import { starter } from "../room/start-button";
import type { Room } from "../server/protocol";
import { html } from "../ui/dom";
import { crowd } from "./members-panel";

/** Before the first round: how to come in, and who has. */
export class Gathering {
  readonly element: HTMLElement;

  constructor(visit: Visit, { code }: Room, until: AbortSignal) {
    const address = html("b", {}, `${location.host}/salon`);
    this.element = html(
      "div",
      { class: "view gathering" },
      html(
        "section",
        { class: "welcome" },
        qrCode(code),
        html("h2", {}, "Scanne, ou tape ce code sur ", address),
        codeDice(code),
        loopbackWarning(),
      ),
      crowd(visit, "arrival", until),
      starter(visit, until),
    );
  }
}
