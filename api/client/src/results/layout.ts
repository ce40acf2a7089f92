import { coach } from "../coach/coach-panel";
import { Grid } from "../game/grid";
import type { Mode, SettledRound, SolutionWord } from "../server/protocol";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { actions } from "./action-buttons";
import { hero, isSolo, outcome } from "./header";
import { ranking } from "./ranking";
import { type Choice, study } from "./word-lists";

/** What a mode has to say about one of its rounds. */
export interface Conclusion {
  readonly headline: string;
  /** Shown under the score, in this order. */
  readonly parts: readonly Node[];
}

/** A settled round of any mode. The solution is empty where the mode still keeps it secret. */
export function results(
  round: SettledRound,
  solution: readonly SolutionWord[],
  { headline, parts }: Conclusion,
): HTMLElement {
  const summary = [outcome(round, headline, solution.length), ...parts, actions(round)];
  const finds = { words: hero(round)?.words ?? null, own: round.me !== null };
  // Sections between the player's words and those they missed.
  const notes = (choice: Choice) => [
    round.solution_open ? !!round.me?.words.length && coach(round, choice) : secrecy(round.mode),
  ];
  return html(
    "div",
    { class: "results" },
    html("div", { class: "summary" }, ...summary, !isSolo(round) && ranking(round)),
    study(new Grid(round.grid), solution, finds, notes),
  );
}

/** Why a solution is not shown. */
export function secrecy(mode: Mode): HTMLElement {
  const reason =
    mode === "journey"
      ? "Gagne les trois étoiles de ce niveau pour voir sa solution."
      : "D’autres jouent encore cette grille : sa solution sera dévoilée demain.";
  return html("p", { class: "panel secrecy" }, icon("lock"), reason);
}
