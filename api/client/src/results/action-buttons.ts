import { raceLinkOf } from "../ghosts/race-link";
import type { SettledRound } from "../server/protocol";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { shareButton } from "../ui/share-button";
import { keyInAddress, replayPage, resultsPage } from "../ui/urls";
import { tableButton } from "./csv-button";

/** What can be done with a finished round, under its outcome. */
export function actions(round: SettledRound): HTMLElement {
  const replay = { class: "button small", href: replayPage(round.round_id, keyInAddress()) };
  const link = location.origin + resultsPage(round.round_id, round.share_key);
  return html(
    "div",
    { class: "actions pairs" },
    html("a", replay, icon("play"), "Revoir la manche"),
    isShareable(round) && shareButton("Partager le lien", link, "button small"),
    raceLinkOf(round),
    tableButton(round, "results"),
  );
}

export function isShareable({ mode, share_key, solution_open }: SettledRound): boolean {
  // The key to a daily opens nothing until its day is over.
  return mode === "arena" || (share_key !== null && solution_open);
}
