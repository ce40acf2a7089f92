import { TEAM_RULE } from "../../../game/french/teams";
import { namedTeams } from "../../../game/teams";
import { TeamSign } from "../../../round/teams/team-line";
import { TeamList } from "../../../round/teams/team-list";
import type { MatchStandings } from "../../../server/protocol";
import { Panel, ScoreTable, Spoken } from "../../../ui/parts";
import { usePrinting } from "../../../ui/printing";

/** The teams on a match's page: their scores round by round, then all that each player brought. */
export function TeamSheet({ of: { teams, standings, round_ids } }: { of: MatchStandings }) {
  const isPrinting = usePrinting();
  if (teams.length === 0) return null;
  const rounds = round_ids.map((_, index) => `M${index + 1}`);
  return (
    <Panel class="team-sheet" title="Équipes">
      <ScoreTable label="Points des équipes par manche" titles={["Équipe", "Total", ...rounds]}>
        {teams.map(({ team, name, rank, total, scores }) => (
          <tr key={team}>
            <th scope="row">
              <span class="ranked-name">
                <span class="standing-rank">{rank}</span>
                <TeamSign team={team} />
                {name}
              </span>
            </th>
            <td>
              <b>{total.toLocaleString("fr")}</b>
            </td>
            {scores.map((score) => (
              <td>{score?.toLocaleString("fr") ?? <Spoken>pas jouée</Spoken>}</td>
            ))}
          </tr>
        ))}
      </ScoreTable>
      <p class="remark">{TEAM_RULE} Voici les points que chacun a apportés.</p>
      <TeamList of={namedTeams(teams, standings)} most={isPrinting ? Infinity : 16} />
    </Panel>
  );
}
