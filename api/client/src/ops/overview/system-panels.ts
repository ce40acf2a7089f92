// What settlement depends on: the arena's switch, the processes, the queue, the stock, the disk.
import { html } from "../../ui/dom";
import { panel } from "../../ui/panel";
import { pauseOrResume } from "../action-buttons";
import { badge } from "../components/labels";
import { meter } from "../components/meter";
import { age, amount, capitalise, count, duration, gibibytes } from "../format";
import type { Overview, Process, Shelf } from "../protocol";

/** Each restart leaves one behind. */
const DEPARTED_SHOWN = 3;

export function machinery(now: Overview): HTMLElement {
  const { disk, stock } = now;
  return html(
    "div",
    { class: "machinery" },
    arena(now),
    processes(now),
    panel("stock", "Grids in stock", ...stock.map(shelf)),
    disk &&
      panel(
        "disk",
        "Disk",
        fact(`${gibibytes(disk.free)} free`, `of ${gibibytes(disk.total)}`, ""),
        meter(disk.free, disk.total),
      ),
  );
}

function arena({ arena_paused, players_online }: Overview): HTMLElement {
  const state = fact(
    badge(arena_paused ? "paused" : "open"),
    `${count(players_online, "player")} online, in all modes`,
    pauseOrResume(arena_paused),
  );
  const effect = arena_paused
    ? "No round starts until you resume."
    : "A pause lets the current round finish.";
  return panel("arena", "Arena", state, html("p", { class: "remark" }, effect));
}

function processes({ processes, queue_depth, server_time }: Overview): HTMLElement {
  const alive = processes.filter(({ state }) => state === "alive");
  const departed = processes.filter(({ state }) => state !== "alive");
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
    ...[...alive, ...departed.slice(0, DEPARTED_SHOWN)].map(row),
    fact("Queue", "", depth),
  );
}

function shelf({ size, ready, target, lasts }: Shelf): HTMLElement {
  const outlook =
    lasts === null ? "None taken in half an hour" : `Lasts ${duration(lasts)} without a worker`;
  const level = `${amount(ready)} of ${amount(target)}`;
  return html("div", {}, fact(`${size}×${size}`, outlook, level), meter(ready, target));
}

function fact(subject: Node | string, detail: string, ...value: (Node | string)[]): HTMLElement {
  const label = html("div", {}, html("b", {}, subject), html("small", {}, detail));
  return html("div", { class: "fact" }, label, ...value);
}
