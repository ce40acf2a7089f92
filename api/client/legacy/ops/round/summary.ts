// The top of a round's page: its state, its buttons, and advice if it is in trouble.
import type { RoundSummary, Trouble } from "../../server/protocol";
import { html } from "../../ui/dom";
import { resultsPage } from "../../ui/urls";
import { retryButton, verifyButton } from "../action-buttons";
import { errorText, linkButton, replayButton, roundBadge } from "../components/labels";
import { capitalise, count, dateAndTime } from "../format";

const ADVICE: Record<Trouble, string> = {
  overdue: "No worker has settled this round. The overview says why.",
  failing: "Settlement failed. It is tried again after a wait that doubles each time.",
  parked: "Settlement failed too often, and is parked. Remove the cause, then retry.",
};
const UNCLOSED = "Its time is up, but no clock has closed it. Verify it, and read the web log.";

export function summary(round: RoundSummary): HTMLElement {
  const { round_id, mode, state, players, starts_at } = round;
  const facts = [
    capitalise(mode),
    players !== null && count(players, "player"),
    dateAndTime(starts_at),
  ];
  return html(
    "div",
    { class: "toolbar" },
    html("p", { class: "round-summary" }, roundBadge(round), facts.filter(Boolean).join(" · ")),
    html(
      "div",
      { class: "buttons" },
      linkButton(resultsPage(round_id), "Results"),
      state !== "running" && replayButton(round_id),
      verifyButton(round_id),
      state === "closed" && retryButton(round_id),
    ),
  );
}

export function trouble({ state, trouble, error }: RoundSummary): HTMLElement | false {
  return (
    trouble !== null &&
    html(
      "section",
      { class: "trouble", "data-state": trouble, "aria-label": "Trouble" },
      html("h2", {}, state === "running" ? UNCLOSED : ADVICE[trouble]),
      error && errorText(error),
    )
  );
}
