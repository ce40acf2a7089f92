import type { Player, Result, SettledRound } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { html } from "../../ui/dom";
import { panel } from "../../ui/panel";
import { disqualifyOrUndo } from "../action-buttons";
import { badge, playerCard, replayButton } from "../components/labels";
import { pager } from "../components/pager";
import { table } from "../components/table";
import { amount } from "../format";
import type { Dossier } from "../protocol";

/** A disqualified player has no result. */
interface Row extends Player {
  readonly result?: Result;
}

export function players(dossier: Dossier, report: Reply<SettledRound> | null): HTMLElement {
  if (!report?.ok) {
    const why = report
      ? "The results can’t be read."
      : "They are listed once the round is settled.";
    return panel("players", "Players", html("p", { class: "nothing" }, why));
  }
  const roundId = dossier.round.round_id;
  const counted = report.results.map((result) => ({ ...result, result }));
  const figure = (title: string, of: (result: Result) => number) =>
    ({
      title,
      kind: "number",
      cell: ({ result }: Row) => (result ? amount(of(result)) : "–"),
    }) as const;
  const remedies = (row: Row) =>
    html(
      "div",
      { class: "buttons" },
      replayButton(roundId, row.player_id),
      disqualifyOrUndo(roundId, row, !row.result),
    );

  const rows = table<Row>([...dossier.disqualified, ...counted], {
    key: ({ player_id }) => player_id,
    empty: "Nobody played.",
    columns: [
      { title: "Player", cell: (row) => playerCard(row, !row.result && badge("disqualified")) },
      figure("Rank", ({ rank }) => rank),
      figure("Score", ({ score }) => score),
      figure("Words", ({ words }) => words.length),
      { title: "Actions", kind: "controls", cell: remedies },
    ],
  });
  const closer = html(
    "a",
    { class: "aside", href: `/ops/fair-play?round=${roundId}` },
    "Fair play in this round",
  );
  return panel("players", "Players", closer, rows, pager("players", report));
}
