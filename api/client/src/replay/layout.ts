import { occasion } from "../french/modes";
import { count } from "../french/numbers";
import { Grid } from "../game/grid";
import type { SettledRound } from "../server/protocol";
import { html } from "../ui/dom";
import { keyInAddress, resultsPage } from "../ui/urls";
import { Stage } from "./frame-view";

/** A replay's first frame: all that the round alone can show, with room for the rest. */
export class Theatre {
  readonly element: HTMLElement;
  readonly stage: Stage;
  readonly clock = html("p", { class: "clock" });
  readonly panels = html("div", { class: "panels" });
  readonly deck = html("div", { class: "deck" });

  constructor(round: SettledRound) {
    const { round_id, mode, day, level, players, results } = round;
    const who = players === 1 ? (results[0]?.nickname ?? "") : count(players, "joueur");
    this.stage = new Stage(new Grid(round.grid));
    this.stage.say("On rembobine…", "Les mots arrivent");
    this.element = html(
      "div",
      { class: players === 1 ? "replay alone" : "replay", "aria-busy": "true" },
      html(
        "header",
        {},
        html("h2", {}, occasion(mode, day ?? level), " ", html("small", {}, who)),
        this.clock,
        html("a", { href: resultsPage(round_id, keyInAddress()) }, "Résultats"),
      ),
      this.stage.caption,
      this.stage.board.element,
      this.panels,
      this.deck,
    );
  }
}
