import { raceLinkOf } from "../ghosts/race-link";
import { isShareable } from "../results/action-buttons";
import { csvButton } from "../results/csv-button";
import type { SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { shareButton } from "../ui/share-button";
import { publicLink, shareKeyInUrl } from "../ui/urls";
import { type Bookmark, bookmarkUrl } from "./bookmark";
import { shortcutLegend } from "./keyboard-shortcuts";

/** The links to share, race or download a replay, and the list of its keyboard shortcuts. */
export function replayFooter(round: SettledRound, now: () => Bookmark): HTMLElement {
  const key = round.share_key ?? shareKeyInUrl();
  const url = () => publicLink(bookmarkUrl(round, now(), key));
  const canShare = isShareable(round) || shareKeyInUrl() !== null;
  return html(
    "footer",
    {},
    html(
      "div",
      { class: "actions pairs" },
      canShare && shareButton("Partager ce moment", url, "button small"),
      raceLinkOf(round),
      csvButton(round, "replay"),
      csvButton(round, "results"),
    ),
    shortcutLegend(),
  );
}
