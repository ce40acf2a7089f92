// Shows how many rounds are in each state, and the oldest of those that are not settled.
import type { Dashboard, RoundSummary, State, Trouble } from "../../server/protocol";
import { html } from "../../ui/dom";
import { panel } from "../../ui/panel";
import { retryButton, verifyButton } from "../action-buttons";
import { errorText, roundBadge, roundLink } from "../components/labels";
import { table } from "../components/table";
import { age, capitalise, formatNumber } from "../format";

const OLDEST_SHOWN = 5;
const MILLION = 1e6;

const MEANINGS: Record<State | Trouble, string> = {
  running: "being played",
  closed: "not settled yet",
  overdue: "over 5 s late",
  failing: "being retried",
  parked: "waiting for you",
  settled: "since day one",
};

export function roundsByState({ rounds, unsettled, server_time }: Dashboard): HTMLElement {
  const since = unsettled.find(({ state }) => state === "closed")?.closed_at;
  const closed = since ? `oldest: ${age(since, server_time)}` : MEANINGS.closed;
  const tiles = Object.entries({ ...MEANINGS, closed }).map(([state, meaning]) => {
    const number = rounds[state] ?? 0;
    return html(
      "a",
      { class: "panel", href: `/ops/rounds?state=${state}`, "data-state": number ? state : "" },
      html("span", { class: "eyebrow" }, state),
      html("b", {}, number < MILLION ? formatNumber(number) : `${formatNumber(number / MILLION)}M`),
      html("small", {}, meaning),
    );
  });
  return html("nav", { class: "tiles", "aria-label": "Rounds by state" }, ...tiles);
}

function endedAt({ closed_at, ends_at }: RoundSummary): number {
  return closed_at ?? ends_at ?? 0;
}

/**
 * A round that is not closed has no settlement to retry, but verifying it may show what is wrong.
 */
function actionButton({ state, round_id }: RoundSummary): HTMLElement {
  return state === "closed" ? retryButton(round_id) : verifyButton(round_id);
}

/**
 * Shown only when a round is late: every round is briefly unsettled, and the page would keep
 * jumping.
 */
export function oldestUnsettled({ unsettled, server_time }: Dashboard): HTMLElement | false {
  if (!unsettled.some(({ trouble }) => trouble)) return false;
  const rows = table(unsettled.slice(0, OLDEST_SHOWN), {
    key: (round) => round.round_id,
    empty: "",
    columns: [
      { title: "Round", cell: (round) => [roundLink(round.round_id), roundBadge(round)] },
      { title: "Mode", cell: ({ mode }) => capitalise(mode) },
      { title: "Waiting", kind: "number", cell: (round) => age(endedAt(round), server_time) },
      { title: "Attempts", kind: "number", cell: ({ attempts }) => formatNumber(attempts) },
      { title: "Last error", kind: "wide", cell: ({ error }) => !!error && errorText(error) },
      { title: "Actions", kind: "controls", cell: actionButton },
    ],
  });
  const all = html("a", { class: "more-link", href: "/ops/rounds?state=closed" }, "See them all");
  return panel("backlog", "Oldest unsettled", rows, unsettled.length > OLDEST_SHOWN && all);
}
