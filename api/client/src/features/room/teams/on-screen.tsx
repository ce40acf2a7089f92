// The teams on a big screen, which nobody can scroll: each names as many members as fit.
import { count } from "../../../game/french/numbers";
import { namedTeams, type TeamStanding } from "../../../game/teams";
import { TeamList } from "../../../round/teams/team-list";
import { classes } from "../../../ui/hooks";
import { Panel } from "../../../ui/parts";
import { useRoom } from "../in-room";
import { lineup } from "./lineup";

/** How many members' names stand side by side, in a panel of each width. */
const NAMES_ACROSS = { narrow: 2, medium: 3, wide: 4, whole: 6 };
/** More teams stand in two columns, where the panel is wide enough. */
const MOST_IN_ONE_COLUMN = 3;
/** The panel's height and that of a team's own line, in rows of members. */
const [ROWS, TEAM_LINE] = [20, 1.5];
/** Small teams are written this much larger, as the stylesheet says. */
const ROOMY = 1.5;

interface Props {
  readonly title: string;
  readonly note?: string;
  readonly of: readonly TeamStanding[];
  readonly width: keyof typeof NAMES_ACROSS;
  readonly unranked?: boolean;
}

export function TeamsOnScreen({ title, note, of, width, unranked = false }: Props) {
  const across = of.length > MOST_IN_ONE_COLUMN && NAMES_ACROSS[width] >= 4 ? 2 : 1;
  const columns = NAMES_ACROSS[width] / across;
  const down = Math.ceil(of.length / across);
  const largest = Math.max(...of.map(({ players }) => players));
  const roomyColumns = Math.floor(columns / ROOMY);
  const isRoomy = largest <= roomyColumns * Math.floor(ROWS / ROOMY / down - TEAM_LINE);
  const most = columns * Math.floor(ROWS / down - TEAM_LINE);
  return (
    <Panel class={classes("teams-on-screen", isRoomy && "roomy")} title={title} note={note}>
      <div style={{ "--across": across, "--columns": isRoomy ? roomyColumns : columns }}>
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
