import { lastUnlockedLevel, starsWon } from "../game/journey";
import { readJourney, readToday } from "../server/progress";
import type { Level, Today } from "../server/protocol";
import { readOpenRounds } from "../server/rounds";
import { elementById, html } from "../ui/dom";
import { playPage } from "../ui/urls";

/** Shows the player's progress on each mode's card. A card keeps its text if there is none. */
export async function showModeStatuses(): Promise<void> {
  const [today, journey, open] = await Promise.all([readToday(), readJourney(), readOpenRounds()]);
  if (today.ok) showStatus("daily", dailyStatus(today));
  if (journey.ok) showStatus("journey", journeyStatus(journey.levels));
  for (const round of open.ok ? open.rounds : []) {
    if (round.mode === "ghost") continue;
    if (round.mode === "challenge") {
      const resume = { class: "button", href: playPage(round) };
      elementById("challenge").replaceChildren(html("a", resume, "Reprendre la grille partagée"));
      continue;
    }
    showStatus(round.mode, "Reprendre");
    elementById(round.mode).setAttribute("href", playPage(round));
    elementById(round.mode).classList.add("under-way");
  }
}

function showStatus(mode: string, status: string | null): void {
  if (status) elementById(`${mode}-status`).textContent = status;
}

function dailyStatus({ attempt, streak }: Today): string | null {
  if (attempt) return `Relevé · série : ${streak.current}`;
  return streak.current ? `À faire · série : ${streak.current}` : null;
}

function journeyStatus(levels: readonly Level[]): string | null {
  const won = starsWon(levels);
  return won ? `Niveau ${lastUnlockedLevel(levels)} · ${won} ★` : null;
}
