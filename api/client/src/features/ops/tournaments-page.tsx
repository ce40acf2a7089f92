// Every tournament and how it went, and the form that adds one.
import type { TargetedEvent } from "preact";

import { tournamentPage } from "../../game/urls";
import { useRead } from "../../server/cache";
import type { Cause, Tournament } from "../../server/protocol";
import { request } from "../../server/request";
import { query } from "../../site/address";
import { pageData } from "../../site/facts";
import { useAction } from "../../ui/action";
import { type Column, Pager, Table } from "./components/table";
import { dateAndTime } from "./format";
import { LIVE, Live, OpsButton, toast } from "./live";

const WHY: Record<Cause, string> = {
  operator: "by an operator",
  outage: "by an outage",
  pause: "by the arena’s pause",
};

function status({ state, called_off, late, resumed, round_ids, players }: Tournament): string {
  if (state === "missed") return "Nobody came, or the arena was paused";
  const ended = called_off && `${round_ids.length ? "Cut short" : "Called off"} ${WHY[called_off]}`;
  const usual = state === "planned" ? "Planned" : state === "running" ? "Running" : "Finished";
  return [
    ended ?? usual,
    late && "began late",
    resumed && "resumed after a break in service",
    state === "finished" && !players && "nobody played",
  ]
    .filter(Boolean)
    .join("; ");
}

function CallOffButton({ tournament_id, called_off, state, round_ids, rounds }: Tournament) {
  const act = () => request("DELETE /ops/tournaments/{tournament_id}", { tournament_id });
  if (called_off || state === "missed" || round_ids.length === rounds) return null;
  return <OpsButton act={act}>{round_ids.length ? "Cut short" : "Call off"}</OpsButton>;
}

const COLUMNS: Column<Tournament>[] = [
  [
    "Tournament",
    ({ tournament_id, name, state, players }) =>
      state === "missed" || (state === "finished" && !players) ? (
        <span lang="fr">{name}</span>
      ) : (
        <a lang="fr" href={tournamentPage(tournament_id)}>
          {name}
        </a>
      ),
  ],
  ["Starts", ({ starts_at }) => dateAndTime(starts_at)],
  ["Rounds", ({ round_ids, rounds }) => `${round_ids.length} of ${rounds}`, "number"],
  ["Players", ({ players }) => players, "number"],
  ["Status", status, "wide"],
  ["Actions", (each) => <CallOffButton {...each} />, "controls"],
];

export function TournamentsPage() {
  return (
    <>
      <NewTournament />
      <Live read={useRead("GET /ops/tournaments", { before: query().before ?? null }, LIVE)}>
        {({ tournaments, next }) => (
          <section class="panel">
            <Table rows={tournaments} columns={COLUMNS} by="tournament_id" empty="None yet." />
            <Pager name="before" next={next} />
          </section>
        )}
      </Live>
    </>
  );
}

function NewTournament() {
  const { run, busy } = useAction();
  function send(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const text = (name: string) => (form.get(name) as string).trim() || null;
    const body = { name: text("name"), at: text("at"), rounds: Number(text("rounds")) };
    void run(() => request("POST /ops/tournaments", { body }).then(toast));
  }
  return (
    <form id="new-tournament" class="panel" onSubmit={send}>
      <label class="labelled">
        Name, in French (optional)
        <input
          name="name"
          lang="fr"
          maxLength={Number(pageData("longest"))}
          autocomplete="off"
          placeholder="Coupe de printemps"
        />
      </label>
      <label class="labelled">
        Start, in Paris (empty: with the next round)
        <input name="at" type="datetime-local" />
      </label>
      <label class="labelled">
        Rounds
        <input
          name="rounds"
          type="number"
          required
          min={1}
          max={pageData("mostRounds")}
          defaultValue="5"
        />
      </label>
      <button class="button small primary" aria-disabled={busy}>
        Add the tournament
      </button>
    </form>
  );
}
