import { Report } from "../results/results-screen";
import { button, html } from "../ui/dom";
import { halt } from "../ui/notice";
import type { Visit } from "./room-session";

/** A round's results, read without leaving the room: the next round still finds the player. */
export class Debrief {
  readonly element: HTMLElement;
  readonly #body = html("div", { class: "report" });

  constructor(visit: Visit, roundId: string, back: () => void, until: AbortSignal) {
    const report = new Report(roundId, until);
    const title = html("p", { role: "status" });
    const bar = html("div", { class: "next-round" }, title, button({}, back, "Retour au salon"));
    this.#body.append(report.element);
    this.element = html("div", { class: "break debrief" }, bar, this.#body);

    visit.link.on("round.settled", () => report.refresh(), until);
    visit.follow(({ round_ids, stand_in_id }) => {
      const text =
        stand_in_id === visit.me.player_id
          ? "À toi de lancer la suite"
          : `Manche ${round_ids.indexOf(roundId) + 1}`;
      if (title.textContent !== text) title.textContent = text;
    }, until);
  }

  /** Holds the results back until they are asked for, so as not to spoil the big screen's count. */
  veil(): void {
    const results = [...this.#body.children];
    const unveil = () => this.#body.replaceChildren(...results);
    const peek = button({ class: "button" }, unveil, "Voir mes résultats");
    const why = "Le décompte s’y joue mot à mot. Tes résultats t’attendent ici.";
    this.#body.replaceChildren(halt("CHUT", "Regarde le grand écran !", why, peek));
  }
}
