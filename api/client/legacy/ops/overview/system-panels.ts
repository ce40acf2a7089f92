// The panels on what settlement depends on: the arena, the processes, the queue, the stock, the
// disk and the backups.
import type { Dashboard, Process, StockLevel } from "../../server/protocol";
import { html } from "../../ui/dom";
import { panel } from "../../ui/panel";
import { pauseOrResumeButton } from "../action-buttons";
import { badge } from "../components/labels";
import { meter } from "../components/meter";
import { age, capitalise, count, duration, formatNumber, gibibytes } from "../format";

/** Each restart leaves a dead process in the list, so only a few are shown. */
const MAX_DEAD_PROCESSES = 3;

export function systemPanels(overview: Dashboard): HTMLElement {
  const { disk, stock } = overview;
  return html(
    "div",
    { class: "system-panels" },
    arena(overview),
    processes(overview),
    panel("stock", "Grids in stock", ...stock.map(stockRow)),
    disk &&
      panel(
        "disk",
        "Disk",
        fact(`${gibibytes(disk.free)} free`, `of ${gibibytes(disk.total)}`, ""),
        meter(disk.free, disk.total),
      ),
    backups(overview),
  );
}

function backups({ last_backup_at, server_time }: Dashboard): HTMLElement {
  const latest =
    last_backup_at === null
      ? fact("None yet", "“chasse backup” makes one", "")
      : fact(`${age(last_backup_at, server_time)} ago`, "Written, and read back", "");
  return panel("backups", "Last backup", latest);
}

function arena({ arena_paused, players_online }: Dashboard): HTMLElement {
  const state = fact(
    badge(arena_paused ? "paused" : "open"),
    `${count(players_online, "player")} online, in all modes`,
    pauseOrResumeButton(arena_paused),
  );
  const effect = arena_paused
    ? "No round starts until you resume."
    : "A pause lets the current round finish.";
  return panel("arena", "Arena", state, html("p", { class: "remark" }, effect));
}

function processes(overview: Dashboard): HTMLElement {
  const { cases, processes, queue_depth, rounds_to_rate, server_time } = overview;
  const oldestCase =
    cases.oldest_at === null ? "" : `The oldest for ${age(cases.oldest_at, server_time)}`;
  const alive = processes.filter(({ state }) => state === "alive");
  const dead = processes.filter(({ state }) => state !== "alive");
  const row = ({ name, role, state, seen_at }: Process) => {
    const heartbeat = html("small", {}, `${age(seen_at, server_time)} ago`);
    const line = fact(capitalise(role), name, heartbeat, badge(state));
    line.dataset.key = name;
    return line;
  };
  const missing = (["worker", "clock"] as const)
    .filter((role) => !alive.some((each) => each.role === role))
    .map((role) => html("p", { class: "problem" }, `No ${role} is running.`));
  const depth = queue_depth === null ? badge("silent") : `${count(queue_depth, "task")} waiting`;
  return panel(
    "processes",
    "Workers and clocks",
    ...missing,
    ...[...alive, ...dead.slice(0, MAX_DEAD_PROCESSES)].map(row),
    fact("Queue", "", depth),
    fact("Ratings", "", `${count(rounds_to_rate, "round")} waiting`),
    fact("Cases", oldestCase, `${count(cases.waiting, "case")} waiting`),
  );
}

function stockRow({ size, ready, target, lasts }: StockLevel): HTMLElement {
  const outlook =
    lasts === null ? "None taken in half an hour" : `Lasts ${duration(lasts)} without a worker`;
  const level = `${formatNumber(ready)} of ${formatNumber(target)}`;
  return html("div", {}, fact(`${size}×${size}`, outlook, level), meter(ready, target));
}

function fact(subject: Node | string, detail: string, ...value: (Node | string)[]): HTMLElement {
  const label = html("div", {}, html("b", {}, subject), html("small", {}, detail));
  return html("div", { class: "fact" }, label, ...value);
}
