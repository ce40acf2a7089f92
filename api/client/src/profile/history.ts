import { moment } from "../french/dates";
import { occasion } from "../french/modes";
import { count, ordinal } from "../french/numbers";
import type { History, PastRound } from "../server/account";
import { html } from "../ui/dom";
import { ledgerRow } from "../ui/history-row";
import { paged } from "../ui/load-more";
import { panel } from "../ui/panel";
import { resultsPage } from "../ui/urls";

export function historyPanel(first: History): HTMLElement {
  const list = html("ol", { class: "ledger" });
  const more = paged(first, ({ rounds }) => list.append(...rounds.map(pastRound)));
  return panel("history", "Historique", list, more);
}

function pastRound(round: PastRound): HTMLElement {
  const { rank, players } = round;
  const place = players > 1 ? `${ordinal(rank)} sur ${players} · ` : "";
  return ledgerRow(
    resultsPage(round.round_id),
    [occasion(round.mode, round.scope), moment(round.ended_at)],
    [count(round.score, "point"), place + count(round.words, "mot")],
  );
}
