import { raceLinkOf } from "../ghosts/race-link";
import { isShareable } from "../results/action-buttons";
import { tableButton } from "../results/csv-button";
import type { SettledRound } from "../server/protocol";
import { html } from "../ui/dom";
import { shareButton } from "../ui/share-button";
import { keyInAddress } from "../ui/urls";
import { addressOf, type Bookmark } from "./bookmark";
import { legend } from "./keyboard-shortcuts";

/** What to do with a replay besides watching it. */
export function extras(round: SettledRound, now: () => Bookmark): HTMLElement {
  const key = round.share_key ?? keyInAddress();
  const link = () => location.origin + addressOf(round, now(), key);
  const opens = isShareable(round) || keyInAddress() !== null;
  return html(
    "footer",
    {},
    html(
      "div",
      { class: "actions pairs" },
      opens && shareButton("Partager ce moment", link, "button small"),
      raceLinkOf(round),
      tableButton(round, "replay"),
      tableButton(round, "results"),
    ),
    legend(),
  );
}
