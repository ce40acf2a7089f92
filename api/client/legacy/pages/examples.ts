// The pages of rules and tips. Each example's grid traces the word that the reader picks.
import "../site/every-page";

import { Board } from "../board/board";
import { fold } from "../game/fold";
import { Grid } from "../game/grid";
import { toneOf } from "../play/verdict-line";
import { landmarksOfPage, ratingScale } from "../ratings/scale";
import type { Verdict } from "../server/protocol";

for (const example of document.querySelectorAll(".example")) {
  const frame = example.querySelector<HTMLElement>("[data-grid]");
  const board = new Board(new Grid(frame?.dataset.grid ?? ""));
  const trace = () => {
    const word = example.querySelector<HTMLInputElement>(":checked");
    if (!word || word.closest("details:not([open])")) board.show([]);
    else board.show(board.grid.findPath(fold(word.value)), toneOf(word.dataset.verdict as Verdict));
  };
  frame?.append(board.element);
  example.addEventListener("change", trace);
  example.addEventListener("toggle", trace, { capture: true });
  trace();
}

document.querySelector("[data-hares]")?.append(ratingScale(landmarksOfPage()));
