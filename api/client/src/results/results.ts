import { count, ordinal } from "../french/numbers";
import { Grid } from "../game/grid";
import { review } from "../game/review";
import type { SettledRound, SolutionWord } from "../server/protocol";
import { html } from "../ui/dom";
import { podium } from "./podium";
import { ranking } from "./ranking";
import { Viewer } from "./viewer";
import { wordLists } from "./word-lists";

/** A settled round of any mode. The solution is empty where the mode still keeps it secret. */
export function results(round: SettledRound, solution: readonly SolutionWord[]): HTMLElement {
  const grid = new Grid(round.grid);
  const viewer = new Viewer(grid);
  const words = review(grid, solution, round.me?.words ?? []);
  return html(
    "div",
    { class: "results" },
    html(
      "section",
      { class: "outcome" },
      html("h2", {}, headline(round)),
      html("p", {}, tally(round, solution.length)),
      podium(round.results),
    ),
    ranking(round),
    html("div", { class: "study" }, viewer.element, wordLists(words, round.me !== null, viewer)),
  );
}

export function headline({ me, players }: SettledRound): string {
  if (!me) return "Résultats de la manche";
  if (me.words.length === 0) return "Bredouille !";
  if (players === 1) return "Belle chasse !";
  return me.rank === 1 ? "Tu gagnes la manche !" : `Tu finis ${ordinal(me.rank)} sur ${players}`;
}

function tally({ me }: SettledRound, total: number): string {
  if (!me) return total ? `La grille cachait ${count(total, "mot")}.` : "";
  const outOf = total ? ` sur ${total}` : "";
  return `${count(me.score, "point")} · ${count(me.words.length, "mot")}${outOf}`;
}
