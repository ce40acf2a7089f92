// A homework's words, once the reader may see them. They are plain text, so that they print well.
import { Board } from "../board/board";
import { count } from "../french/numbers";
import { Grid } from "../game/grid";
import { byName } from "../game/standings";
import { line } from "../match/word-panels";
import { name } from "../players/avatar-and-name";
import type { Challenge, Challenger, Comparison, Solution } from "../server/protocol";
import { html } from "../ui/dom";
import { panel } from "../ui/panel";

/** The week's words are in bold. */
export function pupilsWordsPanel({ ranking }: Challenge, { words, asked }: Comparison) {
  const listed = new Set(asked.map(({ word }) => word.key));
  function section(pupil: Challenger): HTMLElement {
    const own = words
      .filter(({ finders }) => finders.includes(pupil.player_id))
      .flatMap(({ key, display }) => [", ", listed.has(key) ? html("b", {}, display) : display]);
    return html(
      "section",
      {},
      html("h3", {}, name(pupil, ranking), html("small", {}, count(pupil.score, "point"))),
      html("p", {}, ...(own.length ? own.slice(1) : ["aucun mot"])),
    );
  }
  const sections = byName(ranking).map(section);
  return panel("players-words", "Les mots de chacun", html("div", {}, ...sections));
}

/** Folded, since a teacher may show this page to the class for its link. */
export function solutionPanel({ grid, words }: Solution): HTMLElement {
  const fit = words.filter(({ crude }) => !crude);
  const spelled = (common: boolean) =>
    fit
      .filter((word) => word.common === common)
      .map(({ display }) => display)
      .join(", ");
  return html(
    "details",
    { class: "panel match-grids" },
    html("summary", {}, `La grille et ses ${count(fit.length, "mot")}`),
    html(
      "section",
      {},
      new Board(new Grid(grid)).element,
      line("Mots courants", spelled(true)),
      line("Autres mots", spelled(false)),
    ),
  );
}
