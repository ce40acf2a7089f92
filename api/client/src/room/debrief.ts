import { Report } from "../results/report";
import { button, html } from "../ui/dom";
import type { Visit } from "./visit";

/** A round's results, read without leaving the room: the next round still finds the player. */
export class Debrief {
  readonly element: HTMLElement;

  constructor(visit: Visit, roundId: string, back: () => void, until: AbortSignal) {
    const report = new Report(roundId, until);
    const title = html("p", { role: "status" });
    const bar = html("div", { class: "next-round" }, title, button({}, back, "Retour au salon"));
    this.element = html("div", { class: "break debrief" }, bar, report.element);

    visit.link.on("round.settled", () => void report.refresh(), until);
    visit.follow(({ round_ids, stand_in_id }) => {
      const text =
        stand_in_id === visit.me.player_id
          ? "À toi de lancer la suite"
          : `Manche ${round_ids.indexOf(roundId) + 1}`;
      if (title.textContent !== text) title.textContent = text;
    }, until);
  }
}
