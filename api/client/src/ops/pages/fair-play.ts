// The page `/ops/fair-play`: the players whose figures look suspect, and a search by id.
import type { PlayerRecord, Suspect, Suspects } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { elementById, html } from "../../ui/dom";
import { opsGet } from "../api";
import { roundLink } from "../components/labels";
import { SegmentedControl, SPANS } from "../components/segmented-control";
import { playerLookupResult } from "../fair-play/player-lookup";
import { ORDERS, suspects } from "../fair-play/suspects";
import { pollAndDraw } from "../live/polling";
import { bindFormToQuery, queryLink, queryParam } from "../live/query-params";

const orders = new SegmentedControl("order", ORDERS, "pace");
const spans = new SegmentedControl("span", SPANS, "day");

interface PageData {
  readonly players: readonly Suspect[];
  readonly found: Reply<PlayerRecord> | null;
}

async function load(): Promise<Reply<PageData>> {
  const playerId = queryParam("player");
  const [listed, found] = await Promise.all([
    opsGet<Suspects>("/fair-play", {
      order: orders.current,
      span: spans.current,
      round_id: queryParam("round"),
    }),
    playerId ? opsGet<PlayerRecord>(`/players/${encodeURIComponent(playerId)}`) : null,
  ]);
  return listed.ok ? { ...listed, found } : listed;
}

function scope(): HTMLElement {
  const roundId = queryParam("round");
  if (!roundId) return spans.draw();
  return html(
    "p",
    {},
    "In round ",
    roundLink(roundId),
    " · ",
    queryLink({ round: null }, "All rounds"),
  );
}

bindFormToQuery(elementById("filters"));
pollAndDraw(load, ({ players, found }) => [
  found !== null && playerLookupResult(found),
  html("div", { class: "toolbar" }, orders.draw(), scope()),
  html("div", { class: "suspects panel" }, suspects(players)),
]);
