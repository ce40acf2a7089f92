import type { SettledRound } from "../server/protocol";
import { resultsPage } from "../ui/addresses";
import { html } from "../ui/dom";
import { shareButton } from "../ui/share";

/** What can be done with a finished round, in one row under its outcome. */
export function actions(round: SettledRound): HTMLElement {
  return html("div", { class: "actions" }, share(round));
}

function share({ round_id, mode, share_key, solution_open }: SettledRound): HTMLElement | null {
  // The key to a daily opens nothing until its day is over.
  const opens = mode === "arena" || (share_key !== null && solution_open);
  if (!opens) return null;
  const link = location.origin + resultsPage(round_id, share_key);
  return shareButton("Partager le lien", link, "button small");
}
