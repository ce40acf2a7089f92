import { raceLinkOf } from "../ghosts/link";
import { isShareable } from "../results/actions";
import { tableButton } from "../results/tables";
import type { SettledRound } from "../server/protocol";
import { keyInAddress } from "../ui/addresses";
import { html } from "../ui/dom";
import { shareButton } from "../ui/share";
import { addressOf, type Bookmark } from "./bookmark";
import { legend } from "./keys";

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
