// Lists the workers' attempts to settle a round.
import type { RoundDetails, SettlementAttempt } from "../../server/protocol";
import { html } from "../../ui/dom";
import { panel } from "../../ui/panel";
import { badge, errorText } from "../components/labels";
import { type Column, table } from "../components/table";
import { duration, timeToSecond } from "../format";

const COLUMNS: Column<SettlementAttempt>[] = [
  { title: "Attempt", cell: (attempt) => [html("b", {}, `#${attempt.number}`), outcome(attempt)] },
  { title: "Worker", cell: ({ worker }) => worker },
  { title: "Started", cell: ({ started_at }) => html("time", {}, timeToSecond(started_at)) },
  { title: "Took", kind: "number", cell: took },
  { title: "Error", kind: "wide", cell: ({ error }) => !!error && errorText(error) },
];

const NONE = {
  running: "The round is still being played.",
  closed: "No worker has taken this round yet.",
  settled: "Its attempts are no longer kept.",
};

/** An attempt is unfinished while it runs, and for good if its worker died. */
function outcome({ finished_at, error }: SettlementAttempt): HTMLElement {
  return badge(finished_at === null ? "unfinished" : error ? "failed" : "settled");
}

function took({ started_at, finished_at }: SettlementAttempt): string {
  return finished_at === null ? "–" : duration(finished_at - started_at);
}

export function attempts({ round, attempts }: RoundDetails): HTMLElement {
  const listing = {
    columns: COLUMNS,
    key: ({ number }: SettlementAttempt) => number,
    empty: NONE[round.state],
  };
  return panel("attempts", "Attempts at settlement", table(attempts, listing));
}
