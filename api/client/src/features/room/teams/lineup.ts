import { sortedBy } from "../../../game/sorted";
import { byName } from "../../../game/standings";
import { membersOf, type TeamStanding, teamStanding } from "../../../game/teams";
import type { Room } from "../../../server/protocol";
import { hasAllItsRounds } from "../match/wording";

/** Whether the teams have totals. Once a match is over, they are those of the next. */
export function hasTeamTotals(room: Room): boolean {
  return !hasAllItsRounds(room) && room.team_standings.some(({ players }) => players > 0);
}

/** The teams as they are for the next round. Those who are present come first in each. */
export function lineup(room: Room): TeamStanding[] {
  const members = sortedBy(byName(room.members), ({ present }) => Number(!present));
  const totals = hasTeamTotals(room) ? room.team_standings : [];
  const teams = room.team_names.map((name, index) => {
    const [team, own] = [index + 1, membersOf(index + 1, members)];
    const { rank = 1, total = 0 } = totals.find((each) => each.team === team) ?? {};
    return teamStanding({ team, name, rank, total, players: own.length }, own);
  });
  return sortedBy(teams, ({ rank }) => rank);
}
