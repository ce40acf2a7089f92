import { count } from "../french/numbers";
import { wordButton } from "../meanings/word-button";
import { standingLine } from "../players/standing-line";
import { rankedRows } from "../rankings/ranked-rows";
import type { Result } from "../server/protocol";
import type { SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { foldingPanel } from "../ui/panel";
import { playerPage } from "../ui/urls";
import { wordChip } from "../ui/word-chip";

/** Everyone who played a round. Those who sent no word have no place in it. */
export function ranking(round: SettledRound): HTMLElement {
  const rows = rankedRows(
    round,
    (page) => page.results,
    row,
    ({ played }) => played,
  );
  return foldingPanel("ranking", "Classement", count(round.contestants, "joueur"), ...rows);
}

/** A row unfolds to show that player's words, and a link to their card. */
function row(result: Result, among: readonly Result[], own: boolean): HTMLElement {
  const words = html("p", { class: "chips" });
  const card = html(
    "a",
    { class: "more-link", href: playerPage(result.player_id) },
    "Voir sa fiche",
  );
  const details = html(
    "details",
    {},
    html("summary", {}, standingLine(result, among, own)),
    words,
    card,
  );
  details.addEventListener("toggle", () => {
    const chips = result.words.map((word) =>
      wordButton(word, wordChip({ ...word, spellings: [word.display] })),
    );
    words.replaceChildren(...(chips.length ? chips : ["Aucun mot."]));
  });
  return details;
}
