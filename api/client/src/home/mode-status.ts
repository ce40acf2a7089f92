import { frontier, starsWon } from "../game/journey";
import { type Level, readJourney, readToday, type Today } from "../server/progress";
import { readOpenRounds } from "../server/rounds";
import { slot } from "../ui/dom";
import { playPage } from "../ui/urls";

/** Tells on each mode's card where the player stands. A card with no news keeps its own words. */
export async function bringNews(): Promise<void> {
  const [today, journey, open] = await Promise.all([readToday(), readJourney(), readOpenRounds()]);
  if (today.ok) tell("daily", dailyNews(today));
  if (journey.ok) tell("journey", journeyNews(journey.levels));
  for (const round of open.ok ? open.rounds : []) {
    if (round.mode === "ghost") continue;
    tell(round.mode, "Reprendre");
    slot(round.mode).setAttribute("href", playPage(round));
    slot(round.mode).classList.add("under-way");
  }
}

function tell(mode: string, news: string | null): void {
  if (news) slot(`${mode}-news`).textContent = news;
}

function dailyNews({ attempt, streak }: Today): string | null {
  if (attempt) return `Relevé · série : ${streak.current}`;
  return streak.current ? `À faire · série : ${streak.current}` : null;
}

function journeyNews(levels: readonly Level[]): string | null {
  const won = starsWon(levels);
  return won ? `Niveau ${frontier(levels)} · ${won} ★` : null;
}
