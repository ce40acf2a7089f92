// The sentences about teams. Their names are all plural.
import type { Team } from "../../server/protocol";
import { count, ordinal } from "./numbers";

export const TEAM_RULE = "Une équipe marque la moyenne de ses membres qui ont joué.";

/** « 1re », « 2e » */
export function teamOrdinal(rank: number): string {
  return rank === 1 ? "1re" : ordinal(rank);
}

export function teamHeadline(
  teams: readonly Pick<Team, "name" | "rank" | "total">[],
  prize?: "la manche" | "le match",
): string {
  const [winner, ...tied] = teams.filter(({ rank, total }) => rank === 1 && total > 0);
  if (!winner) return "Personne n’a marqué !";
  return tied.length
    ? "Égalité en tête !"
    : `Les ${winner.name} gagnent${prize ? ` ${prize}` : ""} !`;
}

/** « Ton équipe finit 2e sur 4. Tu lui apportes 12 points. » */
export function ownTeamsFinish(teams: readonly Team[], team: number | null, playerId: string) {
  const own = teams.find((each) => each.team === team);
  if (!own) return "";
  const [, points = 0] = own.members.find(([id]) => id === playerId) ?? [];
  const finish = `Ton équipe finit ${teamOrdinal(own.rank)} sur ${teams.length}.`;
  return points ? `${finish} Tu lui apportes ${count(points, "point")}.` : finish;
}
