import { roundTitle } from "../french/modes";
import { count } from "../french/numbers";
import { Grid } from "../game/grid";
import { nameAsText } from "../players/avatar-and-name";
import type { SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { resultsPage, shareKeyInUrl } from "../ui/urls";
import { FrameView } from "./frame-view";

/**
 * The replay's layout. It shows the grid and the title at once, and has slots for what loads later.
 */
export class ReplayLayout {
  readonly element: HTMLElement;
  readonly frameView: FrameView;
  readonly clock = html("p", { class: "clock" });
  readonly panels = html("div", { class: "panels" });
  readonly controls = html("div", { class: "replay-controls" });

  constructor(round: SettledRound) {
    const { round_id, mode, day, level, players, results, hares } = round;
    const who = players === 1 && results[0] ? nameAsText(results[0]) : count(players, "joueur");
    this.frameView = new FrameView(new Grid(round.grid));
    this.frameView.showMessage("On rembobine…", "Les mots arrivent");
    this.element = html(
      "div",
      {
        class: players === 1 && hares.length === 0 ? "replay alone" : "replay",
        "aria-busy": "true",
      },
      html(
        "header",
        {},
        html("h2", {}, roundTitle(mode, day ?? level), " ", html("small", {}, who)),
        this.clock,
        html("a", { href: resultsPage(round_id, shareKeyInUrl()) }, "Résultats"),
      ),
      this.frameView.caption,
      this.frameView.board.element,
      this.panels,
      this.controls,
    );
  }
}
