import { coachPanel } from "../coach/coach-panel";
import type { Mode } from "../french/modes";
import { Grid } from "../game/grid";
import { finishPanel } from "../hares/finish-panel";
import { ratingChangePanel } from "../ratings/change-panel";
import type { HareWords, SolutionWord } from "../server/protocol";
import { isCrowded, type SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { actionButtons } from "./action-buttons";
import { featuredResult, isSolo, racedHares, resultsHeader } from "./header";
import { lateWordsPanel } from "./late-words";
import { missedPreview } from "./missed-preview";
import { ranking } from "./ranking";
import { type SelectableChip, wordLists } from "./word-lists";

/** What a mode adds to the top of a round's results. */
export interface ModeSummary {
  readonly headline: string;
  /** Shown under the score, in this order. */
  readonly parts: readonly Node[];
  /** What may wait until after the hares, the rating and the missed words. */
  readonly details?: readonly Node[];
}

/**
 * The outcome, the buttons and the ranking. What a phone should show on its first screen comes first.
 * `solution` is empty while it is secret.
 */
export function resultsSummary(
  round: SettledRound,
  solution: readonly SolutionWord[],
  hareWords: readonly HareWords[],
  { headline, parts, details = [] }: ModeSummary,
  signal: AbortSignal,
): HTMLElement {
  const { me } = round;
  return html(
    "div",
    { class: "summary" },
    resultsHeader(round, headline, solution.length),
    me && lateWordsPanel(round.round_id, me, signal),
    ...parts,
    me && racedHares(round) && finishPanel(round.hares, hareWords, me),
    ratingChangePanel(round),
    !!me?.played && missedPreview(solution, me),
    ...details,
    actionButtons(round),
    !isSolo(round) && ranking(round),
  );
}

/** The grid, with the words that were found and missed. */
export function resultsWords(round: SettledRound, solution: readonly SolutionWord[]): HTMLElement {
  const playerWords = {
    words: featuredResult(round)?.words ?? null,
    own: round.me !== null,
    inCrowd: isCrowded(round),
  };
  // Sections between the player's words and those they missed.
  const notes = (selectableChip: SelectableChip) => [
    round.solution_open
      ? !!round.me?.words.length && coachPanel(round, selectableChip)
      : secretSolutionNote(round.mode),
  ];
  return wordLists(new Grid(round.grid), solution, playerWords, notes);
}

/** Explains why a solution is not shown. */
export function secretSolutionNote(mode: Mode): HTMLElement {
  const reason =
    mode === "journey"
      ? "Gagne les trois étoiles de ce niveau pour voir sa solution."
      : mode === "challenge"
        ? "D’autres jouent encore cette grille : sa solution sera dévoilée à la date limite."
        : "D’autres jouent encore cette grille : sa solution sera dévoilée demain.";
  return html("p", { class: "panel secret-note" }, icon("lock"), reason);
}
