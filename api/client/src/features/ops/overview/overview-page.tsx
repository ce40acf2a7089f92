// The server's health, its backlog, its processes and its charts.
import { useRead } from "../../../server/cache";
import type { Dashboard, Health, RoundSummary, State, Trouble } from "../../../server/protocol";
import { request } from "../../../server/request";
import { Icon } from "../../../ui/icons";
import { Panel } from "../../../ui/parts";
import { ErrorText, RetryButton, RoundLabel, roundPage, VerifyButton } from "../components/labels";
import { type Column, Table } from "../components/table";
import { age, capitalise, formatNumber } from "../format";
import { LIVE, Live, OpsButton } from "../live";
import { chosenSpan, History } from "./history";
import { StoragePanels, SystemPanels } from "./system-panels";

export function OverviewPage() {
  return (
    <Live read={useRead("GET /ops/overview", { span: chosenSpan() }, LIVE)}>
      {(overview) => (
        <>
          <HealthLine {...overview.health} />
          <RoundsByState {...overview} />
          <OldestUnsettled {...overview} />
          <div class="columns">
            <SystemPanels {...overview} />
            <History points={overview.chart} />
          </div>
          <StoragePanels {...overview} />
        </>
      )}
    </Live>
  );
}

const VERDICTS = { ok: "All is well", warning: "Warning", critical: "Needs you now" };
const ICONS = { ok: "check", warning: "wait", critical: "cross" } as const;

function HealthLine({ level, line, round_id }: Health) {
  const [, fact = line, cause] = /^(.+?:)( .+)$/.exec(line) ?? [];
  return (
    <section class="health" data-state={level} aria-label="Health">
      <span class="emblem">
        <Icon name={ICONS[level]} />
      </span>
      {/* Only the level is announced: the sentence counts seconds, and would never stop. */}
      <p class="eyebrow" role="status">
        {VERDICTS[level]}
      </p>
      <h2>
        {/* Each number is a text of its own, so that a selection beside it lasts as it changes. */}
        {fact.replace(/(\d) (s|min|h)\b/, "$1\u00a0$2").split(/(\d+)/)}
        <span>{cause}</span>
      </h2>
      {round_id && (
        <a class="button" href={roundPage(round_id)}>
          Open the round
        </a>
      )}
    </section>
  );
}

const MEANINGS: Record<State | Trouble, string> = {
  running: "being played",
  closed: "not settled yet",
  overdue: "over 5 s late",
  failing: "being retried",
  parked: "waiting for you",
  settled: "since day one",
};

const short = (total: number) =>
  total < 1e6 ? formatNumber(total) : `${formatNumber(total / 1e6)}M`;

function RoundsByState({ rounds, unsettled, server_time }: Dashboard) {
  const since = unsettled.find(({ state }) => state === "closed")?.closed_at;
  const closed = since ? `oldest: ${age(since, server_time)}` : MEANINGS.closed;
  return (
    <nav class="tiles" aria-label="Rounds by state">
      {Object.entries({ ...MEANINGS, closed }).map(([state, meaning]) => (
        <a
          class="panel"
          href={`/ops/rounds?state=${state}`}
          data-state={rounds[state] ? state : ""}
        >
          <span class="eyebrow">{state}</span>
          <b>{short(rounds[state] ?? 0)}</b>
          <small>{meaning}</small>
        </a>
      ))}
    </nav>
  );
}

const OLDEST_SHOWN = 5;

/** Shown only when a round is late: every round is briefly unsettled, and the page would jump. */
function OldestUnsettled({ rounds, unsettled, server_time }: Dashboard) {
  if (!unsettled.some(({ trouble }) => trouble)) return null;
  const columns: Column<RoundSummary>[] = [
    ["Round", (round) => <RoundLabel {...round} />],
    ["Mode", ({ mode }) => capitalise(mode)],
    ["Waiting", ({ closed_at, ends_at }) => age(closed_at ?? ends_at ?? 0, server_time), "number"],
    ["Attempts", ({ attempts }) => formatNumber(attempts), "number"],
    ["Last error", ({ error }) => <ErrorText error={error} />, "wide"],
    // A round that is not closed has no settlement to retry, but verifying may show what is wrong.
    [
      "Actions",
      (round) =>
        round.state === "closed" ? <RetryButton {...round} /> : <VerifyButton {...round} />,
      "controls",
    ],
  ];
  return (
    <Panel class="backlog" title="Oldest unsettled">
      <Table rows={unsettled.slice(0, OLDEST_SHOWN)} columns={columns} by="round_id" />
      {!!rounds.parked && (
        <OpsButton
          class="button small retry-all"
          act={() => request("POST /ops/parked-rounds/retry", {})}
        >
          Retry all parked rounds
        </OpsButton>
      )}
      {unsettled.length > OLDEST_SHOWN && (
        <a class="more-link" href="/ops/rounds?state=closed">
          See them all
        </a>
      )}
    </Panel>
  );
}
