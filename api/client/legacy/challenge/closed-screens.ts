// The screens of a challenge that the reader has not played, and cannot.
import { dateAndTime } from "../french/dates";
import type { Challenge, Comparison } from "../server/protocol";
import { html } from "../ui/dom";
import { actionNotice } from "../ui/notice";
import { challengeButton } from "./challenge-button";
import { comparisonPanel } from "./comparison-panel";
import { challengeRanking } from "./ranking-panel";

export function unknownChallenge(): HTMLElement {
  return actionNotice(
    "HEIN",
    "Grille introuvable",
    "Le lien est peut-être incomplet. Redemande-le, ou lance ta propre grille.",
    challengeButton("button primary"),
  );
}

/** `comparison` is null while the words are secret. */
export function closedChallenge(challenge: Challenge, comparison: Comparison | null): HTMLElement {
  const { over, ends_at, players, ranking } = challenge;
  const own = challengeButton("button primary");
  const notice = over
    ? actionNotice(
        "FINI",
        "Cette grille est close",
        `Elle se jouait jusqu’au ${dateAndTime(ends_at)}. À toi de lancer la suivante !`,
        own,
      )
    : actionNotice(
        "OUPS",
        "Cette grille est complète",
        "Toutes ses places sont prises. À toi de lancer la suivante !",
        own,
      );
  return html(
    "div",
    { class: "sheet closed-challenge" },
    notice,
    ranking.length > 0 && challengeRanking(challenge),
    players > 1 && comparison && comparisonPanel(comparison, null),
  );
}
