import { count } from "../french/numbers";
import { nameAsText } from "../players/avatar-and-name";
import { cardLink } from "../players/card-link";
import { standingLine } from "../players/standing-line";
import { rankedRows } from "../rankings/ranked-rows";
import type { Challenge, Challenger } from "../server/protocol";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { replayPage } from "../ui/urls";

/** A challenge's players. Once the reader may see their words, each has a link to their replay. */
export function challengeRanking(challenge: Challenge): HTMLElement {
  function row(player: Challenger, among: readonly Challenger[], own: boolean): HTMLElement {
    const label = `Revoir la manche de ${nameAsText(player, among)}`;
    const replay = { href: replayPage(player.round_id), "aria-label": label, title: label };
    const line = standingLine(player, among, own, count(player.words, "mot"));
    return html(
      "div",
      { class: "challenger" },
      // A homework's names are its own.
      challenge.asked_count > 0 ? line : cardLink(player, line),
      challenge.words_open && html("a", replay, icon("play")),
    );
  }
  return html(
    "section",
    { class: "panel challengers" },
    html("h2", {}, "Classement ", html("small", {}, count(challenge.players, "joueur"))),
    html("div", {}, ...rankedRows(challenge, (page) => page.ranking, row)),
  );
}
