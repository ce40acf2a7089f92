import { TEAM_RULE, teamHeadline } from "../../game/french/teams";
import { membersOf, teamStanding } from "../../game/teams";
import { oncePerPlayer } from "../players/ranked";
import { Report, type ReportProps } from "../results/report";
import { TeamList } from "./team-list";

/** A round's report, which leads with its teams if it had any. */
export function TeamReport(props: ReportProps) {
  const { teams, results, me, disqualified } = props.round;
  if (!teams) return <Report {...props} />;
  const played = oncePerPlayer(me ? [...results, me] : results).filter((each) => each.played);
  const rows = teams.map((team) => teamStanding(team, membersOf(team.team, played)));
  const podium = (
    <div class="panel round-teams">
      <TeamList of={rows} me={me} most={6} />
      <p class="remark">{TEAM_RULE}</p>
    </div>
  );
  const headline = !disqualified && { headline: teamHeadline(teams, "la manche") };
  return <Report {...props} {...headline} podium={podium} />;
}
