// The list of rounds, with its filters.
import type { TargetedEvent } from "preact";

import { MODES } from "../../game/modes";
import { useRead } from "../../server/cache";
import type { RoundSummary } from "../../server/protocol";
import { query, setQuery } from "../../site/address";
import { Slot } from "../../ui/outside";
import { RoundLabel } from "./components/labels";
import { type Column, Pager, Table } from "./components/table";
import { capitalise, dateAndTime, duration, formatNumber } from "./format";
import { LIVE, Live } from "./live";

const STATES = ["running", "closed", "settled", "overdue", "failing", "parked"];

const COLUMNS: Column<RoundSummary>[] = [
  ["Round", (round) => <RoundLabel {...round} />],
  ["Mode", ({ mode }) => capitalise(mode)],
  ["Players", ({ players }) => (players === null ? "–" : formatNumber(players)), "number"],
  ["Attempts", ({ attempts }) => formatNumber(attempts), "number"],
  ["Settled in", ({ closed_at: a, settled_at: b }) => (a && b ? duration(b - a) : "–"), "number"],
  ["Started", ({ starts_at }) => <time>{dateAndTime(starts_at)}</time>, "wide"],
];

export function RoundsPage() {
  return (
    <>
      <Filters />
      <Rounds />
    </>
  );
}

function Rounds() {
  const { id = "", ...filters } = query();
  const empty = location.search ? "No round matches." : "No round has been played yet.";
  return (
    <Live read={useRead("GET /ops/rounds", { ...filters, id: id.trim().toLowerCase() }, LIVE)}>
      {({ rounds, next }) => (
        <div class="panel rounds">
          <Table rows={rounds} columns={COLUMNS} by="round_id" empty={empty} />
          <Pager name="before" next={next} />
        </div>
      )}
    </Live>
  );
}

function Filters() {
  const field = (name: string) => ({
    value: query()[name] ?? "",
    onInput({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLSelectElement>) {
      // A date is typed digit by digit, so it passes through invalid years such as 0020.
      if (currentTarget.validity.valid) setQuery({ [name]: currentTarget.value, before: null });
    },
  });
  const choice = (name: string, values: string[]) => (
    <label class="labelled">
      {capitalise(name)}
      <select {...field(name)}>
        <option value="">Any</option>
        {values.map((value) => (
          <option value={value}>{capitalise(value)}</option>
        ))}
      </select>
    </label>
  );
  return (
    <Slot id="filters">
      {choice("state", STATES)}
      {choice("mode", Object.keys(MODES))}
      <label class="labelled">
        Day, in Paris <input type="date" min="2000-01-01" max="9000-01-01" {...field("day")} />
      </label>
      <label class="labelled">
        Id starts with
        <input type="search" autocapitalize="off" spellcheck={false} {...field("id")} />
      </label>
    </Slot>
  );
}
