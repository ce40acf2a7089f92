import { raceLinkOf } from "../ghosts/race-link";
import type { SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { shareButton } from "../ui/share-button";
import { publicLink, replayPage, resultsPage, shareKeyInUrl } from "../ui/urls";
import { csvButton } from "./csv-button";

/** The buttons to replay, share, race or download a finished round. */
export function actionButtons(round: SettledRound): HTMLElement {
  const replay = { class: "button small", href: replayPage(round.round_id, shareKeyInUrl()) };
  const url = publicLink(resultsPage(round.round_id, round.share_key));
  return html(
    "div",
    { class: "actions pairs" },
    html("a", replay, icon("play"), "Revoir la manche"),
    isShareable(round) && shareButton("Partager le lien", url, "button small"),
    raceLinkOf(round),
    csvButton(round, "results"),
  );
}

export function isShareable({ mode, share_key, solution_open }: SettledRound): boolean {
  // A daily's share key opens nothing until its day is over.
  return mode === "arena" || (share_key !== null && solution_open);
}
