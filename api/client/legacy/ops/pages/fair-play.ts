// The page `/ops/fair-play`: the players whose figures look suspect, and a search for any player.
import type { PlayerList, Suspect, Suspects } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { elementById, html } from "../../ui/dom";
import { opsGet } from "../api";
import { roundLink } from "../components/labels";
import { SegmentedControl, SPANS } from "../components/segmented-control";
import { playersFound, searchPlayers } from "../fair-play/player-search";
import { ORDERS, suspects } from "../fair-play/suspects";
import { pollAndDraw } from "../live/polling";
import { bindFormToQuery, queryLink, queryParam } from "../live/query-params";

const orders = new SegmentedControl("order", ORDERS, "pace");
const spans = new SegmentedControl("span", SPANS, "day");

interface PageData {
  readonly players: readonly Suspect[];
  readonly found: Reply<PlayerList> | null;
}

async function load(): Promise<Reply<PageData>> {
  const [listed, found] = await Promise.all([
    opsGet<Suspects>("/fair-play", {
      order: orders.current,
      span: spans.current,
      round_id: queryParam("round"),
    }),
    searchPlayers(),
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

bindFormToQuery(elementById("filters"), { after: null });
pollAndDraw(load, ({ players, found }) => [
  found !== null && playersFound(found),
  html("div", { class: "toolbar" }, orders.draw(), scope()),
  html("div", { class: "suspects panel" }, suspects(players)),
]);
