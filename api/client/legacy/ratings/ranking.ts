import { count } from "../french/numbers";
import { cardLink } from "../players/card-link";
import { standingLine } from "../players/standing-line";
import { rankedRows } from "../rankings/ranked-rows";
import type { Rated, RatingRanking } from "../server/protocol";
import { html } from "../ui/dom";
import { panel } from "../ui/panel";
import { landmarksOfPage, ratingScale } from "./scale";

/** The arena's players by rating, under the hares, who give the figures a meaning. */
export function ratingRanking(first: RatingRanking): (Node | string)[] {
  const { me, players } = first;
  const scale = ratingScale(landmarksOfPage(), me ? { player: me, value: me.rating } : undefined);
  const who = "Il faut cinq manches cotées, dont une dans les 30 derniers jours.";
  const play = html("a", { class: "button primary", href: "/arene" }, "Jouer");
  return [
    panel("", "Les lièvres, pour se repérer", scale),
    players
      ? panel("", count(players, "joueur"), ...rankedRows(first, (page) => page.ranking, line))
      : panel(
          "",
          "Personne encore",
          html("p", { class: "remark" }, "La première place est libre."),
        ),
    me ? "" : html("p", { class: "unranked" }, who, play),
  ];
}

function line(row: Rated, among: readonly Rated[], own: boolean): HTMLElement {
  const record = `${count(row.rounds, "manche")} · record : ${row.best}`;
  return cardLink(row, standingLine({ ...row, score: row.rating }, among, own, record));
}
