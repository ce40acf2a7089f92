import { timeLeft } from "../french/dates";
import { rowsInView } from "../game/standings";
import { cardLink } from "../players/card-link";
import { standingLine } from "../players/standing-line";
import { defaultSummary, type Summarize } from "../results/results-screen";
import { Clock } from "../server/clock";
import { readDay, readDayRanking, readToday } from "../server/progress";
import type { Ranking, Today } from "../server/protocol";
import { html } from "../ui/dom";
import { panel } from "../ui/panel";
import { shareButton } from "../ui/share-button";
import { statsRow } from "../ui/stats-row";
import { publicLink } from "../ui/urls";
import { pastDays } from "./past-days";
import { shareText } from "./share-text";
import { rankStats, streakStat } from "./stats";

const LEADERS = 5;

/**
 * Adds to a daily's results the player's rank, a text to share, and the time to the next challenge.
 */
export const summarizeDaily: Summarize = async (round, signal) => {
  const { me } = round;
  if (!me || !round.day) return defaultSummary(round);
  const [today, day, ranking] = await Promise.all([
    readToday(),
    readDay(round.day),
    readDayRanking(round.day),
  ]);
  if (!today.ok) return today;
  if (!day.ok) return day;
  if (!ranking.ok) return ranking;

  const streak = today.streak.current;
  const points = me.words.map((word) => word.points);
  const result = { ...day, score: me.score, rank: day.attempt?.rank ?? 1, points, streak };
  const parts = [
    html("div", { class: "panel" }, statsRow(...rankStats(day), streakStat(streak))),
    shareButton("Partager mon résultat", shareText(result, publicLink("/defi")), "button primary"),
    nextChallenge(today, signal),
    leaders(day.day, ranking),
    pastDays(),
  ];
  return { ok: true, headline: me.score ? "Défi relevé !" : "Bredouille !", parts };
};

function nextChallenge(today: Today, signal: AbortSignal): HTMLElement {
  const line = html("p", { class: "aside-note", role: "timer" });
  const show = (seconds: number) => {
    if (seconds) line.replaceChildren("Prochain défi dans ", html("b", {}, timeLeft(seconds)));
    else line.replaceChildren(html("a", { href: "/defi" }, "Un nouveau défi t’attend"));
  };
  new Clock(today.server_time).countDown(today.attempt ? today.ends_at : 0, show, signal);
  return line;
}

function leaders(day: string, { ranking, me }: Ranking): HTMLElement {
  const rows = me ? rowsInView(ranking, me, LEADERS) : ranking.slice(0, LEADERS);
  const items = rows.map((row) =>
    html("li", {}, cardLink(row, standingLine(row, rows, row === me))),
  );
  const all = html("a", { class: "more-link", href: `/defi/${day}` }, "Tout le classement");
  return panel("leaders", "Classement du jour", html("ol", {}, ...items), all);
}
