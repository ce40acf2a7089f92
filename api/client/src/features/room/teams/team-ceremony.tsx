import { ownTeamsFinish, teamHeadline } from "../../../game/french/teams";
import { namedTeams } from "../../../game/teams";
import { Awards } from "../../../round/match/awards";
import { TeamList } from "../../../round/teams/team-list";
import { TeamPodium } from "../../../round/teams/team-podium";
import type { MatchRow, MatchStandings } from "../../../server/protocol";
import type { Parent } from "../../../ui/parts";

interface Props extends Parent {
  readonly of: MatchStandings;
  readonly own: MatchRow | undefined;
}

/** The end of a match in teams, on a member's page. */
export function TeamCeremony({ of, own, children }: Props) {
  const { teams, standings } = of;
  const rows = namedTeams(teams, standings);
  return (
    <section class="panel ceremony">
      <h2>{teamHeadline(teams, "le match")}</h2>
      {own && <p>{ownTeamsFinish(teams, own.team, own.player_id)}</p>}
      <TeamPodium of={rows} />
      <TeamList of={rows} me={own} most={6} />
      <Awards of={of} />
      {children}
    </section>
  );
}
