import type { Player, Result, RoundDetails } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import type { SettledRound } from "../../server/rounds";
import { html } from "../../ui/dom";
import { panel } from "../../ui/panel";
import { disqualifyOrUndoButton } from "../action-buttons";
import { badge, playerCard, replayButton } from "../components/labels";
import { pager } from "../components/pager";
import { table } from "../components/table";
import { formatNumber } from "../format";

/** A disqualified player has no result. */
interface Row extends Player {
  readonly result?: Result;
}

export function players(details: RoundDetails, report: Reply<SettledRound> | null): HTMLElement {
  if (!report?.ok) {
    const why = report
      ? "The results can’t be read."
      : "They are listed once the round is settled.";
    return panel("players", "Players", html("p", { class: "nothing" }, why));
  }
  const roundId = details.round.round_id;
  const counted = report.results.map((result) => ({ ...result, result }));
  const numberColumn = (title: string, of: (result: Result) => number) =>
    ({
      title,
      kind: "number",
      cell: ({ result }: Row) => (result?.played ? formatNumber(of(result)) : "–"),
    }) as const;
  const actionButtons = (row: Row) =>
    html(
      "div",
      { class: "buttons" },
      replayButton(roundId, row.player_id),
      disqualifyOrUndoButton(roundId, row, !row.result),
    );

  const rows = table<Row>([...details.disqualified, ...counted], {
    key: ({ player_id }) => player_id,
    empty: "Nobody played.",
    columns: [
      { title: "Player", cell: (row) => playerCard(row, !row.result && badge("disqualified")) },
      numberColumn("Rank", ({ rank }) => rank),
      numberColumn("Score", ({ score }) => score),
      numberColumn("Words", ({ words }) => words.length),
      { title: "Actions", kind: "controls", cell: actionButtons },
    ],
  });
  return panel("players", "Players", rows, pager("players", report));
}
