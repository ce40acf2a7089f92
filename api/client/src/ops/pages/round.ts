import { request } from "../../server/http";
import type { SettledRound } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { roundUrl } from "../../server/rounds";
import { html, slot } from "../../ui/dom";
import { search } from "../../ui/urls";
import { look } from "../api";
import { live } from "../live/polling";
import { chosen } from "../live/query-params";
import type { Dossier } from "../protocol";
import { attempts } from "../round/attempts";
import { type EventPage, events } from "../round/events";
import { players } from "../round/players";
import { summary, trouble } from "../round/summary";
import { grid, timeline } from "../round/timeline";

/** The events and the results may be unreadable, and the rest must show all the more. */
interface Inquiry extends Dossier {
  readonly log: Reply<EventPage>;
  readonly report: Reply<SettledRound> | null;
}

const roundId = slot("screen").dataset.roundId ?? "";
const path = `/rounds/${encodeURIComponent(roundId)}`;

async function load(): Promise<Reply<Inquiry>> {
  const dossier = await look<Dossier>(path);
  if (!dossier.ok) return dossier;
  // The players' own route, which an ops session opens for any round.
  const results = roundUrl(roundId) + search({ after: chosen("players") });
  const [log, report] = await Promise.all([
    look<EventPage>(`${path}/events`, { after: chosen("events") }),
    dossier.round.state === "settled" ? request<SettledRound>("GET", results) : null,
  ]);
  return { ...dossier, log, report };
}

live(load, (inquiry) => [
  summary(inquiry.round),
  trouble(inquiry.round),
  html(
    "div",
    { class: "columns" },
    html("div", { class: "course" }, timeline(inquiry), grid(inquiry)),
    html(
      "div",
      { class: "record" },
      attempts(inquiry),
      players(inquiry, inquiry.report),
      events(inquiry.events, inquiry.log),
    ),
  ),
]);
