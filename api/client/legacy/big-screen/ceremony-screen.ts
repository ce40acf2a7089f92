import { awardList } from "../match/awards";
import { matchHeadline, matchPodium } from "../match/ceremony";
import type { RoomSession } from "../room/room-session";
import { startButton } from "../room/start-button";
import { matchPage } from "../room/urls";
import type { MatchStandings } from "../server/protocol";
import { html } from "../ui/dom";
import { membersPanel } from "./members-panel";
import { shortcutButton } from "./shortcut-button";

/** The end of a match. Its stylesheet brings in the awards, then the podium from the third step up. */
export class CeremonyScreen {
  readonly element: HTMLElement;

  /** `shortcuts` lead back to the last round's count. */
  constructor(
    session: RoomSession,
    match: MatchStandings,
    shortcuts: readonly HTMLElement[],
    signal: AbortSignal,
  ) {
    const winners = html("section", { class: "winners" }, matchHeadline(match), matchPodium(match));
    const stage = html("div", { class: "stage" }, winners, awardList(match));
    const everyone = membersPanel(session, "total", signal, "whole");
    const swap = () => {
      stage.hidden = everyone.hidden;
      everyone.hidden = !everyone.hidden;
    };
    const results = {
      class: "shortcut",
      href: matchPage(session.code, match.match),
      target: "_blank",
    };
    everyone.hidden = true;
    this.element = html(
      "div",
      { class: "view ceremony-screen" },
      stage,
      everyone,
      html(
        "footer",
        {},
        shortcutButton("c", "Classement", swap, signal),
        ...shortcuts,
        html("a", results, "Résultats à garder"),
        startButton(session, signal),
      ),
    );
  }

  /** Resolves once the winner is on screen. */
  async unveiled(): Promise<void> {
    await Promise.allSettled(
      this.element.getAnimations({ subtree: true }).map(({ finished }) => finished),
    );
  }
}
