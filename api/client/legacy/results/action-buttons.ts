import { challengeButton } from "../challenge/challenge-button";
import { raceLinkOf } from "../ghosts/race-link";
import type { SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { shareButton } from "../ui/share-button";
import { publicLink, replayPage, resultsPage, shareKeyInUrl } from "../ui/urls";
import { csvButton } from "./csv-button";

/** The buttons to challenge friends, and to replay, share, race or download a finished round. */
export function actionButtons(round: SettledRound): HTMLElement {
  const replay = { class: "button small", href: replayPage(round.round_id, shareKeyInUrl()) };
  const url = publicLink(resultsPage(round.round_id, round.share_key));
  // In the other modes, the main button is the one to play again.
  const isInvited = round.mode === "arena" && round.me !== null;
  return html(
    "div",
    { class: "actions pairs" },
    // A challenge's own summary has its link and « Revanche ».
    round.mode !== "challenge" && challengeButton(`button wide${isInvited ? " primary" : ""}`),
    html("a", replay, icon("play"), "Revoir la manche"),
    isShareable(round) && shareButton("Partager le lien", url, "button small"),
    raceLinkOf(round),
    csvButton(round, "results"),
  );
}

export function isShareable({ mode, share_key, solution_open }: SettledRound): boolean {
  // A challenge is shared by its own link.
  if (mode === "challenge") return false;
  // A daily's share key opens nothing until its day is over.
  return mode === "arena" || (share_key !== null && solution_open);
}
