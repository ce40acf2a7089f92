import { dateAndTime } from "../french/dates";
import { roundTitle } from "../french/modes";
import { count, ordinal } from "../french/numbers";
import type { History, PastRound } from "../server/protocol";
import { html } from "../ui/dom";
import { historyRow } from "../ui/history-row";
import { loadMoreButton } from "../ui/load-more";
import { panel } from "../ui/panel";
import { resultsPage } from "../ui/urls";

export function historyPanel(first: History): HTMLElement {
  const list = html("ol", { class: "history-list" });
  const more = loadMoreButton(first, ({ rounds }) => list.append(...rounds.map(pastRound)));
  return panel("history", "Historique", list, more);
}

function pastRound(round: PastRound): HTMLElement {
  const { rank, players } = round;
  const place = players > 1 ? `${ordinal(rank)} sur ${players} · ` : "";
  return historyRow(
    resultsPage(round.round_id),
    [round.room_name ?? roundTitle(round.mode, round.scope), dateAndTime(round.ended_at)],
    [count(round.score, "point"), place + count(round.words, "mot")],
  );
}
