// The page `/ops/rounds/ID`: one round's timeline, settlement attempts, players and events.
import { request } from "../../server/http";
import type { EventList, RoundDetails } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { roundUrl, type SettledRound } from "../../server/rounds";
import { elementById, html } from "../../ui/dom";
import { queryString } from "../../ui/urls";
import { opsGet } from "../api";
import { pollAndDraw } from "../live/polling";
import { queryParam } from "../live/query-params";
import { attempts } from "../round/attempts";
import { events } from "../round/events";
import { players } from "../round/players";
import { summary, trouble } from "../round/summary";
import { grid, timeline } from "../round/timeline";

/** The events and the results may each fail to load, and the rest of the page must still show. */
interface PageData extends RoundDetails {
  readonly log: Reply<EventList>;
  readonly report: Reply<SettledRound> | null;
}

const roundId = elementById("screen").dataset.roundId ?? "";
const path = `/rounds/${encodeURIComponent(roundId)}`;

async function load(): Promise<Reply<PageData>> {
  const details = await opsGet<RoundDetails>(path);
  if (!details.ok) return details;
  // This is the players' route, which an ops session may read for any round.
  const results = roundUrl(roundId) + queryString({ after: queryParam("players") });
  const [log, report] = await Promise.all([
    opsGet<EventList>(`${path}/events`, { after: queryParam("events") }),
    details.round.state === "settled" ? request<SettledRound>("GET", results) : null,
  ]);
  return { ...details, log, report };
}

pollAndDraw(load, (data) => [
  summary(data.round),
  trouble(data.round),
  html(
    "div",
    { class: "columns" },
    html("div", { class: "round-facts" }, timeline(data), grid(data)),
    html(
      "div",
      { class: "round-tables" },
      attempts(data),
      players(data, data.report),
      events(data.events, data.log),
    ),
  ),
]);
