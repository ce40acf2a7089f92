import { ResultsScreen } from "../results/results-screen";
import { button, html } from "../ui/dom";
import { actionNotice } from "../ui/notice";
import type { RoomSession } from "./room-session";

/**
 * Shows a round's results inside the room's page, so that the player is there for the next round.
 */
export class RoomResultsScreen {
  readonly element: HTMLElement;
  readonly #body = html("div", { class: "report" });

  constructor(session: RoomSession, roundId: string, back: () => void, signal: AbortSignal) {
    const results = new ResultsScreen(roundId, signal);
    const title = html("p", { role: "status" });
    const bar = html("div", { class: "next-round" }, title, button({}, back, "Retour au salon"));
    this.#body.append(results.element);
    this.element = html("div", { class: "break room-results" }, bar, this.#body);

    session.connection.on("round.settled", () => results.refresh(), signal);
    session.subscribe(({ round_ids, stand_in_id }) => {
      const text =
        stand_in_id === session.me.player_id
          ? "À toi de lancer la suite"
          : `Manche ${round_ids.indexOf(roundId) + 1}`;
      if (title.textContent !== text) title.textContent = text;
    }, signal);
  }

  /** Hides the results until they are asked for, so as not to spoil the big screen's reveal. */
  hideBehindButton(): void {
    const hidden = [...this.#body.children];
    const reveal = () => this.#body.replaceChildren(...hidden);
    const revealButton = button({ class: "button" }, reveal, "Voir mes résultats");
    const why = "Le décompte s’y joue mot à mot. Tes résultats t’attendent ici.";
    this.#body.replaceChildren(actionNotice("CHUT", "Regarde le grand écran !", why, revealButton));
  }
}
