import { fullDay } from "../french/dates";
import { roundTitle } from "../french/modes";
import { count, plural } from "../french/numbers";
import { Grid } from "../game/grid";
import { raceLink } from "../ghosts/race-link";
import { cardLink } from "../players/card-link";
import { standingLine } from "../players/standing-line";
import { rankedRows } from "../rankings/ranked-rows";
import { secretSolutionNote } from "../results/layout";
import { wordLists } from "../results/word-lists";
import { readDay, readDayRanking, readDaySolution } from "../server/progress";
import type { Day, Ranking } from "../server/protocol";
import type { Reply } from "../server/reply";
import { readRound } from "../server/rounds";
import { html } from "../ui/dom";
import { foldingPanel } from "../ui/panel";
import { statsRow } from "../ui/stats-row";
import { resultsPage } from "../ui/urls";
import { pastDays } from "./past-days";
import { rankStats } from "./stats";

/** One day's challenge: its ranking and, once it is over, its grid and solution. */
export async function loadDayScreen(date: string): Promise<Reply<{ element: HTMLElement }>> {
  const day = await readDay(date);
  if (!day.ok) return day;
  const [ranking, solution, round] = await Promise.all([
    readDayRanking(date),
    day.over ? readDaySolution(date) : null,
    day.attempt && readRound(day.attempt.round_id),
  ]);
  if (!ranking.ok) return ranking;
  if (solution?.ok === false) return solution;
  if (round?.ok === false) return round;

  const words = round?.state === "settled" ? (round.me?.words ?? null) : null;
  const element = html(
    "div",
    { class: solution ? "results" : "results narrow" },
    summary(day, ranking, solution?.words.length ?? 0),
    solution && wordLists(new Grid(solution.grid), solution.words, { words, own: true }),
  );
  return { ok: true, element };
}

function summary(day: Day, ranking: Ranking, total: number): HTMLElement {
  const { attempt, over, players } = day;
  const rows = players
    ? rankedRows(
        ranking,
        (page) => page.ranking,
        (row, among, own) => cardLink(row, standingLine(row, among, own)),
      )
    : [html("p", { class: "remark" }, "Personne n’a encore joué : la première place est libre.")];
  const table = foldingPanel("ranking", "Classement", count(players, "joueur"), ...rows);
  table.open ||= !over;
  const score = attempt?.score ?? 0;
  return html(
    "div",
    { class: "summary" },
    html(
      "section",
      { class: "outcome" },
      html("p", { class: "eyebrow" }, fullDay(day.day)),
      html("h2", {}, roundTitle("daily", day.day)),
      over && html("p", {}, `La grille cachait ${count(total, "mot")}.`),
    ),
    !!attempt?.rank &&
      html("div", { class: "panel" }, statsRow([score, plural(score, "point")], ...rankStats(day))),
    html(
      "div",
      { class: "actions" },
      attempt &&
        html("a", { class: "button small", href: resultsPage(attempt.round_id) }, "Ma manche"),
      html("a", { class: "button small primary", href: "/defi" }, "Défi du jour"),
      over && players > 0 && raceLink(day.day),
    ),
    !over && secretSolutionNote("daily"),
    table,
    pastDays(),
  );
}
