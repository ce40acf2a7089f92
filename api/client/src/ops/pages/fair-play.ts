import type { Reply } from "../../server/reply";
import { html, slot } from "../../ui/dom";
import { look } from "../api";
import { roundLink } from "../components/labels";
import { Segments, SPANS } from "../components/segmented-control";
import { foundPlayer } from "../fair-play/player-lookup";
import { ORDERS, suspects } from "../fair-play/suspects";
import { live } from "../live/polling";
import { bindToAddress, choice, chosen } from "../live/query-params";
import type { PlayerRecord, Suspect } from "../protocol";

const orders = new Segments("order", ORDERS, "pace");
const spans = new Segments("span", SPANS, "day");

interface Findings {
  readonly players: readonly Suspect[];
  readonly found: Reply<PlayerRecord> | null;
}

async function load(): Promise<Reply<Findings>> {
  const playerId = chosen("player");
  const [listed, found] = await Promise.all([
    look<{ players: Suspect[] }>("/fair-play", {
      order: orders.current,
      span: spans.current,
      round_id: chosen("round"),
    }),
    playerId ? look<PlayerRecord>(`/players/${encodeURIComponent(playerId)}`) : null,
  ]);
  return listed.ok ? { ...listed, found } : listed;
}

function scope(): HTMLElement {
  const roundId = chosen("round");
  if (!roundId) return spans.draw();
  return html(
    "p",
    {},
    "In round ",
    roundLink(roundId),
    " · ",
    choice({ round: null }, "All rounds"),
  );
}

bindToAddress(slot("filters"));
live(load, ({ players, found }) => [
  found !== null && foundPlayer(found),
  html("div", { class: "toolbar" }, orders.draw(), scope()),
  html("div", { class: "suspects panel" }, suspects(players)),
]);
