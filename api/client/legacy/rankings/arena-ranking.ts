import { count } from "../french/numbers";
import { cardLink } from "../players/card-link";
import { standingLine } from "../players/standing-line";
import { podium } from "../results/podium";
import type { Ranked, Ranking } from "../server/protocol";
import { html } from "../ui/dom";
import { actionNotice } from "../ui/notice";
import { rankedRows } from "./ranked-rows";

/** The arena's players over one period, by total points. */
export function arenaRanking(first: Ranking): (Node | string)[] {
  const play = html("a", { class: "button primary", href: "/arene" }, "Jouer");
  if (first.players === 0) {
    return [
      actionNotice(
        "TOP",
        "La première place est libre",
        "Une manche suffit pour la prendre.",
        play,
      ),
    ];
  }
  const rows = rankedRows(first, (page) => page.ranking, line);
  const title = html("h2", {}, count(first.players, "joueur"));
  return [
    podium(first.ranking, true) ?? "",
    html("section", { class: "panel" }, title, ...rows),
    first.me ? "" : html("p", { class: "unranked" }, "Tu n’y figures pas encore.", play),
  ];
}

function line(row: Ranked, among: readonly Ranked[], own: boolean): HTMLElement {
  const record = `${count(row.rounds, "manche")} · ${count(row.wins, "victoire")}`;
  return cardLink(row, standingLine(row, among, own, record));
}
