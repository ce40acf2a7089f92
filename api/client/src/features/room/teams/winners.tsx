import { teamHeadline } from "../../../game/french/teams";
import { namedTeams } from "../../../game/teams";
import { TeamList } from "../../../round/teams/team-list";
import { TeamPodium } from "../../../round/teams/team-podium";
import type { MatchStandings } from "../../../server/protocol";

/** The end of a match in teams, on the big screen. */
export function WinningTeams({ of: { teams, standings } }: { of: MatchStandings }) {
  const rows = namedTeams(teams, standings);
  const [winner, second] = rows;
  return (
    <>
      <h2>{teamHeadline(teams, "le match")}</h2>
      {winner && second?.rank !== 1 && <TeamList of={[winner]} most={6} fixed />}
      <TeamPodium of={rows} />
    </>
  );
}
