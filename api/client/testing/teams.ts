// Teams, as the server describes them.
import type { Player, Team } from "../src/server/protocol";

export const TEAM_NAMES = ["Flammes", "Vagues"];

/** After one round, in which each member brought the points beside them. */
export function team(number: number, rank: number, ...members: [Player, number][]): Team {
  const total = members.reduce((sum, [, points]) => sum + points, 0) / (members.length || 1);
  return {
    team: number,
    name: TEAM_NAMES[number - 1] ?? "",
    rank,
    total,
    scores: [total],
    players: members.length,
    members: members.map(([{ player_id }, points]) => [player_id, points]),
  };
}
