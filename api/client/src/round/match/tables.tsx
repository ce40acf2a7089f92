// A match's scores, and a season's points, as tables that print.
import type { ComponentChildren } from "preact";

import { resultsPage } from "../../game/urls";
import type { MatchRow, Player, SeasonRow } from "../../server/protocol";
import { classes } from "../../ui/hooks";
import { ScoreTable, Spoken } from "../../ui/parts";
import { CardLink, Name } from "../players/names";

type RankedPlayer = Player & { readonly rank: number };

interface TableProps<Row> {
  readonly rows: readonly Row[];
  /** Everyone on the page, if that is more than the rows. */
  readonly among?: readonly Player[];
  /** The reader's id, whose row stands out. */
  readonly me?: string | undefined;
  /** Whether names lead to their players' cards. A room's names are its own. */
  readonly isPublic?: boolean;
}

export function ScoresByRound(props: TableProps<MatchRow> & { roundIds: readonly string[] }) {
  const rounds = props.roundIds.map((id, index) => (
    <a href={resultsPage(id)} title={`Manche ${index + 1}`}>
      M{index + 1}
    </a>
  ));
  return (
    <ScoreTable label="Points par manche" titles={["Joueur", "Total", ...rounds]}>
      {rowsOf(props, ({ total, scores }) => [
        <b>{total}</b>,
        ...scores.map((score) => score ?? <Spoken>pas jouée</Spoken>),
      ])}
    </ScoreTable>
  );
}

/** `counted` heads the column of how many each has played. */
export function SeasonTable(props: TableProps<SeasonRow> & { counted: "Matchs" | "Tournois" }) {
  return (
    <ScoreTable label="Classement de la saison" titles={["Joueur", "Points", props.counted]}>
      {rowsOf(props, ({ points, matches }) => [<b>{points}</b>, matches])}
    </ScoreTable>
  );
}

export function SeasonRule({ each, best }: { each: "match" | "tournoi"; best: number }) {
  return (
    <p class="remark">
      Un {each} rapporte jusqu’à 100 points, selon la place obtenue. Les {best} meilleurs du mois
      comptent.
    </p>
  );
}

function rowsOf<Row extends RankedPlayer>(
  { rows, among = rows, me, isPublic }: TableProps<Row>,
  cells: (row: Row) => ComponentChildren[],
) {
  const name = (row: Row) => <Name of={row} among={among} />;
  return rows.map((row) => (
    <tr key={row.player_id} class={classes(row.player_id === me && "own-scores")}>
      <th scope="row">
        <span class="ranked-name">
          <span class="standing-rank">{row.rank}</span>
          {isPublic ? <CardLink to={row}>{name(row)}</CardLink> : name(row)}
          {row.player_id === me && <Spoken>(toi)</Spoken>}
        </span>
      </th>
      {cells(row).map((cell) => (
        <td>{cell}</td>
      ))}
    </tr>
  ));
}
