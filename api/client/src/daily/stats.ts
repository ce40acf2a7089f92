import { ordinal, plural } from "../french/numbers";
import type { Day } from "../server/progress";
import type { Figure } from "../ui/stats-row";

export function streakFigure(days: number): Figure {
  return [days, `${plural(days, "jour")} de suite`];
}

/** Where a settled attempt stands among the day's. A lone player has no percentile. */
export function placeFigures({ attempt, players }: Day): Figure[] {
  if (!attempt?.rank) return [];
  const { rank, percentile } = attempt;
  const place: Figure = [ordinal(rank), `sur ${players.toLocaleString("fr")}`];
  return percentile === null ? [place] : [place, [`${percentile} %`, "des joueurs derrière toi"]];
}
