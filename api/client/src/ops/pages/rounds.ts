import { html, slot } from "../../ui/dom";
import { look } from "../api";
import { roundBadge, roundLink } from "../components/labels";
import { pager } from "../components/pager";
import { type Column, table } from "../components/table";
import { amount, capitalise, duration, moment } from "../format";
import { live } from "../live/polling";
import { bindToAddress } from "../live/query-params";
import type { Entry, Paged } from "../protocol";

const COLUMNS: Column<Entry>[] = [
  { title: "Round", cell: (round) => [roundLink(round.round_id), roundBadge(round)] },
  { title: "Mode", cell: ({ mode }) => capitalise(mode) },
  {
    title: "Players",
    kind: "number",
    cell: ({ players }) => (players === null ? "–" : amount(players)),
  },
  { title: "Attempts", kind: "number", cell: ({ attempts }) => amount(attempts) },
  { title: "Settled in", kind: "number", cell: delay },
  { title: "Started", kind: "wide", cell: ({ starts_at }) => html("time", {}, moment(starts_at)) },
];

function delay({ closed_at, settled_at }: Entry): string {
  return closed_at === null || settled_at === null ? "–" : duration(settled_at - closed_at);
}

function load() {
  const filters = Object.fromEntries(new URLSearchParams(location.search));
  return look<Paged & { rounds: Entry[] }>("/rounds", filters);
}

bindToAddress(slot("filters"), { before: null });
live(load, (page) => {
  const empty = location.search ? "No round matches." : "No round has been played yet.";
  const rows = table(page.rounds, { columns: COLUMNS, key: (round) => round.round_id, empty });
  return [html("div", { class: "panel rounds" }, rows, pager("before", page))];
});
