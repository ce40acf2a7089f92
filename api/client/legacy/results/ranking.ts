import { count } from "../french/numbers";
import { wordButton } from "../meanings/word-button";
import { standingLine } from "../players/standing-line";
import { rankedRows } from "../rankings/ranked-rows";
import type { Result } from "../server/protocol";
import { readRound, type SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { foldingPanel } from "../ui/panel";
import { playerPage } from "../ui/urls";
import { wordChip } from "../ui/word-chip";

/** Everyone who played a round. Those who sent no word have no place in it. */
export function ranking(round: SettledRound): HTMLElement {
  const rows = rankedRows(
    round,
    (page) => page.results,
    (result, among, own) => row(round, result, among, own),
    ({ played }) => played,
  );
  return foldingPanel("ranking", "Classement", count(round.contestants, "joueur"), ...rows);
}

/** A row unfolds to show that player's words, and a link to their card. */
function row(
  round: SettledRound,
  result: Result,
  among: readonly Result[],
  own: boolean,
): HTMLElement {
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
  async function showWords(): Promise<void> {
    const found = await wordsOf(round, result);
    const chips = (found ?? []).map((word) =>
      wordButton(word, wordChip({ ...word, spellings: [word.display] })),
    );
    const none = found ? "Aucun mot." : "Ses mots n’ont pas pu être chargés.";
    words.replaceChildren(...(chips.length ? chips : [none]));
  }

  details.addEventListener("toggle", () => void showWords());
  return details;
}

/** The report that a crowd is sent leaves out the words of its first places. */
async function wordsOf(round: SettledRound, result: Result): Promise<Result["words"] | undefined> {
  if (result.words.length > 0 || result.score === 0) return result.words;
  const whole = await readRound(round.round_id);
  if (!whole.ok || whole.state !== "settled") return undefined;
  return whole.results.find(({ player_id }) => player_id === result.player_id)?.words;
}
