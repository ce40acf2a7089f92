// A round's attempts at settlement, players and events. Each may fail to load, and the rest shows.
import { useMemo, useState } from "preact/hooks";

import { replayPage } from "../../../game/urls";
import { Avatar, Name } from "../../../round/players/names";
import { useRead } from "../../../server/cache";
import type { Player, Result, RoundDetails, SettlementAttempt } from "../../../server/protocol";
import { request } from "../../../server/request";
import { Confirm } from "../../../ui/dialog";
import { Loaded } from "../../../ui/notice";
import { Panel } from "../../../ui/parts";
import { Badge, ErrorText, IdLink } from "../components/labels";
import { type Column, Pager, skipped, Table } from "../components/table";
import { duration, formatNumber, timeToMillisecond, timeToSecond } from "../format";
import { LIVE, OpsButton, toast } from "../live";

const ATTEMPTS: Column<SettlementAttempt>[] = [
  [
    "Attempt",
    // An attempt is unfinished while it runs, and for good if its worker died.
    ({ number, finished_at, error }) => [
      <b>#{number}</b>,
      <Badge state={finished_at === null ? "unfinished" : error ? "failed" : "settled"} />,
    ],
  ],
  ["Worker", ({ worker }) => worker],
  ["Started", ({ started_at }) => <time>{timeToSecond(started_at)}</time>],
  [
    "Took",
    ({ started_at, finished_at: end }) => (end ? duration(end - started_at) : "–"),
    "number",
  ],
  ["Error", ({ error }) => <ErrorText error={error} />, "wide"],
];

const NO_ATTEMPT = {
  running: "The round is still being played.",
  closed: "No worker has taken this round yet.",
  settled: "Its attempts are no longer kept.",
};

export function Attempts({ round, attempts }: RoundDetails) {
  return (
    <Panel class="attempts" title="Attempts at settlement">
      <Table rows={attempts} columns={ATTEMPTS} by="number" empty={NO_ATTEMPT[round.state]} />
    </Panel>
  );
}

/** A disqualified player has no result. */
type Row = Player & Partial<Result>;

const DISQUALIFIED = "/ops/rounds/{round_id}/disqualified/{player_id}";

export function Players({ round: { round_id, state }, disqualified }: RoundDetails) {
  // This is the players' route, which an ops session may read for any round.
  const params = state === "settled" ? { round_id, after: skipped("players") } : null;
  const read = useRead("GET /rounds/{round_id}", params, LIVE);
  const [accused, accuse] = useState<Player | null>(null);
  // Whoever is or was disqualified stays first, so that their button keeps its place and the focus.
  const first = useMemo(() => new Map<string, Player>(), []);
  for (const player of disqualified) first.set(player.player_id, player);
  const isOut = (row: Row) => disqualified.some(({ player_id }) => player_id === row.player_id);

  async function disqualify({ player_id, nickname, bot }: Player) {
    const reply = await request(`PUT ${DISQUALIFIED}`, { round_id, player_id });
    if (!reply.ok) return reply;
    first.set(player_id, { player_id, nickname, bot });
    return toast(reply);
  }
  const who = (row: Row) => (
    <div class="player">
      <Avatar of={row} />
      <div>
        <b>
          <Name of={row} />
          {isOut(row) && <Badge state="disqualified" />}
        </b>
        <IdLink of="player" id={row.player_id} />
      </div>
    </div>
  );
  const buttons = (row: Row) => (
    <div class="buttons">
      <a class="button small" href={replayPage(round_id, null, { joueur: row.player_id })}>
        Replay
      </a>
      <OpsButton
        act={() => request(`DELETE ${DISQUALIFIED}`, { round_id, player_id: row.player_id })}
        {...(!isOut(row) && { onClick: () => accuse(row) })}
      >
        {isOut(row) ? "Undo" : "Disqualify"}
      </OpsButton>
    </div>
  );
  const figure = ({ played }: Row, value = 0) => (played ? formatNumber(value) : "–");
  const columns: Column<Row>[] = [
    ["Player", who],
    ["Rank", (row) => figure(row, row.rank), "number"],
    ["Score", (row) => figure(row, row.score), "number"],
    ["Words", (row) => figure(row, row.words?.length), "number"],
    ["Actions", buttons, "controls"],
  ];
  return (
    <Panel class="players" title="Players">
      {!params && <p class="nothing">They are listed once the round is settled.</p>}
      <Loaded read={read} inline>
        {({ results, next }) => {
          const rows = new Map<string, Row>(first);
          for (const result of results ?? []) rows.set(result.player_id, result);
          return [
            <Table
              rows={[...rows.values()]}
              columns={columns}
              by="player_id"
              empty="Nobody played."
            />,
            <Pager name="players" next={next} />,
          ];
        }}
      </Loaded>
      {accused && (
        <Confirm
          title="Disqualify this player?"
          confirmLabel="Disqualify"
          destructive
          act={() => disqualify(accused)}
          onClose={() => accuse(null)}
        >
          <p>
            <b>
              <Name of={accused} />
            </b>{" "}
            in round <code>{round_id}</code>
          </p>
          <p>
            The round is counted again without them, and the rankings follow. You can undo this.
          </p>
        </Confirm>
      )}
    </Panel>
  );
}

export function Events({ round: { round_id }, events: total }: RoundDetails) {
  const params = { round_id, after: skipped("events") };
  return (
    <Panel class="events" title={`Events · ${formatNumber(total)}`}>
      <Loaded read={useRead("GET /ops/rounds/{round_id}/events", params, LIVE)} inline>
        {({ events, next }) => [
          <ol>
            {events.map(({ version, type, data }) => (
              <li key={version}>
                <details>
                  <summary>
                    <small>{version}</small>
                    <time>{timeToMillisecond(Number(data.at))}</time>
                    <b>{type}</b>
                    <code>
                      {[data.player_id, data.key, data.verdict].filter(Boolean).join(" ")}
                    </code>
                  </summary>
                  <pre>
                    {Object.entries(data).map(([name, it]) => `${name}: ${JSON.stringify(it)}\n`)}
                  </pre>
                </details>
              </li>
            ))}
          </ol>,
          <Pager name="events" next={next} />,
        ]}
      </Loaded>
    </Panel>
  );
}
