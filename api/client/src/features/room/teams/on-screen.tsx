// The teams on a big screen, which nobody can scroll: each names as many members as fit.
import { count } from "../../../game/french/numbers";
import { namedTeams, type TeamStanding } from "../../../game/teams";
import { TeamList } from "../../../round/teams/team-list";
import { classes } from "../../../ui/hooks";
import { Panel } from "../../../ui/parts";
import { useRoom } from "../in-room";
import { lineup } from "./lineup";

/** By the width of the panel: how many teams stand side by side, and how many members in each. */
const LAYOUTS = { narrow: [1, 2], medium: [1, 3], wide: [2, 2], whole: [2, 4] } as const;
/** The panel's height and that of a team's own line, in rows of members. */
const [ROWS, TEAM_LINE] = [20, 1.5];
const ROOMY = 1.5;

interface Props {
  readonly title: string;
  readonly note?: string;
  readonly of: readonly TeamStanding[];
  readonly width: keyof typeof LAYOUTS;
  readonly unranked?: boolean;
}

export function TeamsOnScreen({ title, note, of, width, unranked = false }: Props) {
  const [across, columns] = LAYOUTS[width];
  const down = Math.ceil(of.length / across);
  const largest = Math.max(...of.map(({ players }) => players));
  const isRoomy = largest <= (columns - 1) * Math.floor(ROWS / ROOMY / down - TEAM_LINE);
  const most = columns * Math.floor(ROWS / down - TEAM_LINE);
  return (
    <Panel class={classes("teams-on-screen", isRoomy && "roomy")} title={title} note={note}>
      <div style={{ "--across": across, "--columns": columns - Number(isRoomy) }}>
        <TeamList of={of} most={most} unranked={unranked} fixed />
      </div>
    </Panel>
  );
}

/** Before a match's first round. */
export function Lineup() {
  const teams = lineup(useRoom().room);
  const players = teams.reduce((sum, team) => sum + team.players, 0);
  return (
    <TeamsOnScreen
      title="Équipes"
      note={count(players, "joueur")}
      of={teams}
      width="wide"
      unranked
    />
  );
}

export function TeamTotals({ width }: Pick<Props, "width">) {
  const { team_standings, standings, revealing } = useRoom().room;
  const title = revealing ? "Totaux avant cette manche" : "Totaux";
  return <TeamsOnScreen title={title} of={namedTeams(team_standings, standings)} width={width} />;
}
