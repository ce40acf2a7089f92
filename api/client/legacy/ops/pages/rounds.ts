// The page `/ops/rounds`: a list of rounds, with filters.
import type { RoundList, RoundSummary } from "../../server/protocol";
import { elementById, html } from "../../ui/dom";
import { opsGet } from "../api";
import { roundBadge, roundLink } from "../components/labels";
import { pager } from "../components/pager";
import { type Column, table } from "../components/table";
import { capitalise, dateAndTime, duration, formatNumber } from "../format";
import { pollAndDraw } from "../live/polling";
import { bindFormToQuery } from "../live/query-params";

const COLUMNS: Column<RoundSummary>[] = [
  { title: "Round", cell: (round) => [roundLink(round.round_id), roundBadge(round)] },
  { title: "Mode", cell: ({ mode }) => capitalise(mode) },
  {
    title: "Players",
    kind: "number",
    cell: ({ players }) => (players === null ? "–" : formatNumber(players)),
  },
  { title: "Attempts", kind: "number", cell: ({ attempts }) => formatNumber(attempts) },
  { title: "Settled in", kind: "number", cell: delay },
  {
    title: "Started",
    kind: "wide",
    cell: ({ starts_at }) => html("time", {}, dateAndTime(starts_at)),
  },
];

function delay({ closed_at, settled_at }: RoundSummary): string {
  return closed_at === null || settled_at === null ? "–" : duration(settled_at - closed_at);
}

function load() {
  const filters = Object.fromEntries(new URLSearchParams(location.search));
  return opsGet<RoundList>("/rounds", filters);
}

bindFormToQuery(elementById("filters"), { before: null });
pollAndDraw(load, (page) => {
  const empty = location.search ? "No round matches." : "No round has been played yet.";
  const rows = table(page.rounds, { columns: COLUMNS, key: (round) => round.round_id, empty });
  return [html("div", { class: "panel rounds" }, rows, pager("before", page))];
});
