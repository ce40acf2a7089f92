// All of a match on one page, to read, print or download.
import { dateAndTime } from "../french/dates";
import { count } from "../french/numbers";
import { byName } from "../game/standings";
import { name } from "../players/avatar-and-name";
import { matchPage, roomPage } from "../room/urls";
import { download } from "../server/download";
import type { MatchRow, MatchStandings, MatchWords } from "../server/protocol";
import { roomUrl } from "../server/rooms";
import { html, screenReaderText } from "../ui/dom";
import { icon } from "../ui/icons";
import { panel } from "../ui/panel";
import { printButton } from "../ui/print-button";
import { requestButton } from "../ui/request-button";
import { scoreTable } from "../ui/score-table";
import { resultsPage } from "../ui/urls";
import { awardList } from "./awards";
import { everyoneIn, gridsPanel, playersWordsPanel } from "./word-panels";

export function matchResults(code: string, match: MatchStandings, words: MatchWords): HTMLElement {
  const save = () =>
    download(roomUrl(code, "standings.csv", match.match), `match-${code}-${match.match}.csv`);
  const isPlayed = everyoneIn(match).length > 0;
  return html(
    "div",
    { class: "sheet document" },
    html(
      "header",
      {},
      html("h2", { dir: "auto" }, match.name ?? `Salon ${code}`),
      html("p", {}, subtitle(match, words)),
    ),
    match.matches > 1 && matchTabs(code, match),
    html(
      "div",
      { class: "actions" },
      isPlayed && printButton("button primary"),
      isPlayed && requestButton("button", save, icon("download"), "Tableur (CSV)"),
      html("a", { class: "button", href: roomPage(code) }, "Aller au salon"),
    ),
    ...(isPlayed
      ? [
          awardList(match),
          panel("", "Classement", standingsTable(match), silentLine(match)),
          playersWordsPanel(match, words),
          gridsPanel(match, words),
        ]
      : [
          html(
            "p",
            { class: "panel" },
            "Les résultats s’afficheront ici après la première manche.",
          ),
        ]),
  );
}

function subtitle({ match, finished, standings }: MatchStandings, { rounds }: MatchWords): string {
  const [first] = rounds;
  const facts = first
    ? [
        dateAndTime(first.starts_at),
        count(rounds.length, "manche"),
        count(standings.length, "joueur"),
      ]
    : [];
  return [`Match ${match}${finished ? "" : " en cours"}`, ...facts].join(" · ");
}

function matchTabs(code: string, { match, matches }: MatchStandings): HTMLElement {
  const links = Array.from({ length: matches }, (_, index) => {
    const current = index + 1 === match && { "aria-current": "page" };
    return html("a", { href: matchPage(code, index + 1), ...current }, `Match ${index + 1}`);
  });
  return html("nav", { class: "periods", "aria-label": "Matchs du salon" }, ...links);
}

function silentLine(match: MatchStandings): HTMLElement | false {
  const names = byName(match.silent).map((player) => name(player, everyoneIn(match)));
  return names.length > 0 && html("p", { class: "silent" }, "Aucun mot envoyé :", ...names);
}

function standingsTable(match: MatchStandings): HTMLElement {
  const { round_ids, standings } = match;
  const titles = round_ids.map((id, index) =>
    html("a", { href: resultsPage(id), title: `Manche ${index + 1}` }, `M${index + 1}`),
  );
  const who = (row: MatchRow) =>
    html(
      "span",
      { class: "ranked-name" },
      html("span", { class: "standing-rank" }, String(row.rank)),
      name(row, everyoneIn(match)),
    );
  const rows = standings.map((row) => {
    const scores = row.scores.map((score) =>
      score === null ? screenReaderText("pas jouée") : String(score),
    );
    return [who(row), html("b", {}, String(row.total)), ...scores] as const;
  });
  return scoreTable("Points par manche", ["Joueur", "Total", ...titles], rows);
}
