// The panels on what the site depends on: the arena, processes, moderators, stock, disk and backups.
import type { ComponentChildren } from "preact";

import { moderationPage } from "../../../game/urls";
import type { Dashboard, Verification } from "../../../server/protocol";
import { request } from "../../../server/request";
import { Meter, Panel, type Parent } from "../../../ui/parts";
import { Badge } from "../components/labels";
import { age, capitalise, count, dateAndTime, duration, formatNumber, gibibytes } from "../format";
import { OpsButton } from "../live";

export function SystemPanels(overview: Dashboard) {
  const { arena_paused: paused, cases, stock, server_time: now } = overview;
  return (
    <div class="system-panels">
      <Panel class="arena" title="Arena">
        <Fact
          of={<Badge state={paused ? "paused" : "open"} />}
          detail={`${count(overview.players_online, "player")} online, in all modes`}
        >
          <OpsButton act={() => request(`${paused ? "DELETE" : "PUT"} /ops/arena/pause`, {})}>
            {paused ? "Resume" : "Pause"}
          </OpsButton>
        </Fact>
        <p class="remark">
          {paused ? "No round starts until you resume." : "A pause lets the current round finish."}
        </p>
      </Panel>
      <Processes {...overview} />
      <Panel class="cases" title="Fair play">
        <Fact
          of={`${count(cases.waiting, "case")} waiting`}
          detail={cases.oldest_at !== null && `The oldest for ${age(cases.oldest_at, now)}`}
        >
          <a class="button small" href={moderationPage()}>
            Moderate
          </a>
        </Fact>
      </Panel>
      <Panel class="stock" title="Grids in stock">
        {stock.map(({ size, ready, target, lasts }) => (
          <div key={size}>
            <Fact of={`${size}×${size}`} detail={outlook(lasts)}>
              {formatNumber(ready)} of {formatNumber(target)}
            </Fact>
            <Meter amount={ready} outOf={target} />
          </div>
        ))}
      </Panel>
    </div>
  );
}

export function StoragePanels(overview: Dashboard) {
  const { disk, last_backup_at, server_time: now } = overview;
  return (
    <div class="storage-panels">
      {disk && (
        <Panel class="disk" title="Disk">
          <Fact of={`${gibibytes(disk.free)} free`} detail={`of ${gibibytes(disk.total)}`} />
          <Meter amount={disk.free} outOf={disk.total} />
          <p class="remark">
            {disk.days_left === null
              ? "Not filling, or watched for under a day."
              : `${count(disk.days_left, "day")} left at the last week’s pace.`}
          </p>
        </Panel>
      )}
      <Verified {...overview.verification} />
      <Panel class="backups" title="Last backup">
        {last_backup_at === null ? (
          <Fact of="None yet" detail="“chasse backup” makes one" />
        ) : (
          <Fact
            of={`${age(last_backup_at, now)} ago`}
            detail={overview.backup_sent ? "Read back, and sent away" : "On this machine only"}
          />
        )}
      </Panel>
    </div>
  );
}

function Verified({ until, differing }: Verification) {
  return (
    <Panel class="verified" title="Verified">
      <Fact of={`Up to ${dateAndTime(until)}`} detail="Every settlement, from its events" />
      {differing > 0 && <p class="problem">{count(differing, "round")} left unpacked.</p>}
    </Panel>
  );
}

const outlook = (lasts: number | null) =>
  lasts === null ? "None taken in half an hour" : `Lasts ${duration(lasts)} without a worker`;

/** Each restart leaves a dead process in the list, so only a few are shown. */
const MAX_DEAD_PROCESSES = 3;

function Processes({ processes, queue_depth, rounds_to_rate, server_time }: Dashboard) {
  const alive = processes.filter(({ state }) => state === "alive");
  const dead = processes.filter(({ state }) => state !== "alive").slice(0, MAX_DEAD_PROCESSES);
  const missing = ["worker", "clock"].filter((role) => !alive.some((each) => each.role === role));
  return (
    <Panel class="processes" title="Workers and clocks">
      {missing.map((role) => (
        <p class="problem">No {role} is running.</p>
      ))}
      {[...alive, ...dead].map(({ name, role, state, seen_at }) => (
        <Fact key={`${role} ${name}`} of={capitalise(role)} detail={name}>
          <small>{age(seen_at, server_time)} ago</small>
          <Badge state={state} />
        </Fact>
      ))}
      <Fact of="Queue">
        {queue_depth === null ? <Badge state="silent" /> : `${count(queue_depth, "task")} waiting`}
      </Fact>
      <Fact of="Ratings">{count(rounds_to_rate, "round")} waiting</Fact>
    </Panel>
  );
}

function Fact(props: Parent & { of: ComponentChildren; detail?: string | false }) {
  return (
    <div class="fact">
      <div>
        <b>{props.of}</b>
        <small>{props.detail}</small>
      </div>
      {props.children}
    </div>
  );
}
