// A match's words: by grid, and by player. They are plain text, so that thousands print well.
import { Board } from "../board/board";
import { count } from "../french/numbers";
import { Grid } from "../game/grid";
import { byName } from "../game/standings";
import { name } from "../players/avatar-and-name";
import type { MatchRow, MatchStandings, MatchWords, RoundWords } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { panel } from "../ui/panel";
import { foundBy } from "../weeks-words/wording";

const numberOf = ({ round_id }: RoundWords, { round_ids }: MatchStandings) =>
  round_ids.indexOf(round_id) + 1;

export const everyoneIn = ({ standings, silent }: MatchStandings) => [...standings, ...silent];

export function line(title: string, ...content: (Node | string)[]): HTMLElement {
  return html("p", {}, html("span", { class: "line-title" }, `${title} : `), ...content);
}

/** Each grid, with the week's words and the best common words that nobody found. */
export function gridsPanel(match: MatchStandings, { rounds }: MatchWords): HTMLElement {
  function section(round: RoundWords): HTMLElement {
    const sheets = Object.values(round.found);
    const asked = round.asked.map((word) => {
      const finders = sheets.filter((words) => words.includes(word)).length;
      return `${word} (${foundBy(finders, sheets.length).toLowerCase()})`;
    });
    const missed = round.best_missed.join(", ");
    return html(
      "section",
      {},
      new Board(new Grid(round.grid)).element,
      html("h3", {}, `Manche ${numberOf(round, match)}`),
      asked.length > 0 && line("Mots de la semaine", asked.join(", ")),
      line("Beaux mots que personne n’a trouvés", missed || "aucun !"),
    );
  }
  return panel("match-grids", "Les grilles", ...rounds.map(section));
}

/** The week's words are in bold, and cancelled ones are struck through. */
export function playersWordsPanel(match: MatchStandings, { rounds }: MatchWords): HTMLElement {
  function lineOf(round: RoundWords, { player_id }: MatchRow): HTMLElement[] {
    const words = round.found[player_id]?.map((word) => {
      const text = round.asked.includes(word) ? html("b", {}, word) : word;
      const isCancelled = round.cancelled[player_id]?.includes(word);
      return isCancelled ? html("s", {}, text, screenReaderText(" (barré)")) : text;
    });
    if (!words) return [];
    const listed = words.flatMap((word) => [", ", word]).slice(1);
    return [line(`Manche ${numberOf(round, match)}`, ...(words.length ? listed : ["aucun mot"]))];
  }
  const sections = byName(match.standings).map((row) =>
    html(
      "section",
      {},
      html("h3", {}, name(row, everyoneIn(match)), html("small", {}, count(row.total, "point"))),
      ...rounds.flatMap((round) => lineOf(round, row)),
    ),
  );
  return panel("players-words", "Les mots de chacun", html("div", {}, ...sections));
}
