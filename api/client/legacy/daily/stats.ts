import { ordinal, plural } from "../french/numbers";
import type { Day } from "../server/protocol";
import type { Stat } from "../ui/stats-row";

export function streakStat(days: number): Stat {
  return [days, `${plural(days, "jour")} de suite`];
}

/** The rank and percentile of a settled attempt. A lone player has no percentile. */
export function rankStats({ attempt, players }: Day): Stat[] {
  if (!attempt?.rank) return [];
  const { rank, percentile } = attempt;
  const place: Stat = [ordinal(rank), `sur ${players.toLocaleString("fr")}`];
  return percentile === null ? [place] : [place, [`${percentile} %`, "des joueurs derrière toi"]];
}
