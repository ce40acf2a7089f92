import type { Event, EventList } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { html } from "../../ui/dom";
import { panel } from "../../ui/panel";
import { pager } from "../components/pager";
import { formatNumber, timeToMillisecond } from "../format";

/** The fields shown on an event's folded line. Unfolding it shows the rest. */
const SUMMARY_FIELDS = ["player_id", "key", "verdict"];

export function events(total: number, page: Reply<EventList>): HTMLElement {
  const title = `Events · ${formatNumber(total)}`;
  if (!page.ok) return panel("events", title, html("p", { class: "nothing" }, page.error.message));
  return panel("events", title, html("ol", {}, ...page.events.map(event)), pager("events", page));
}

function event({ version, type, data }: Event): HTMLElement {
  const summaryValues = SUMMARY_FIELDS.map((name) => data[name]).filter(
    (value) => typeof value === "string",
  );
  const line = html(
    "summary",
    {},
    html("small", {}, String(version)),
    html("time", {}, timeToMillisecond(Number(data.at))),
    html("b", {}, type),
    html("code", {}, summaryValues.join(" ")),
  );
  const fields = Object.entries(data).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const whole = html("details", {}, line, html("pre", {}, fields.join("\n")));
  return html("li", { "data-key": version }, whole);
}
