// A ranking's rows, and its podium.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { count } from "../../game/french/numbers";
import { podiumSteps } from "../../game/standings";
import type { PagedRead } from "../../server/cache";
import type { Standing } from "../../server/protocol";
import { MoreButton } from "../../ui/buttons";
import { classes } from "../../ui/hooks";
import { Avatar, CardLink, Name, type StandingProps } from "./names";
import { ReportButton } from "./report-button";

/** Scores change between requests, so a player may be on two pages. */
export function oncePerPlayer<Row extends { player_id: string }>(rows: readonly Row[]): Row[] {
  const seen = new Set<string>();
  return rows.filter(({ player_id }) => !seen.has(player_id) && seen.add(player_id));
}

interface RankedProps<Page, Row> {
  readonly read: PagedRead<Page>;
  readonly rowsOf: (page: Page) => readonly Row[];
  /** The reader's own row, which is listed even if its page is not. */
  readonly me: Row | null;
  /** A public ranking offers to report its players, with its round if it has one. */
  readonly report?: boolean | { readonly round_id: string };
  readonly children: (line: StandingProps<Row>) => ComponentChildren;
}

/** Lists a ranking a page at a time. */
export function Ranked<Page, Row extends Standing>({
  read,
  rowsOf,
  me,
  report,
  children,
}: RankedProps<Page, Row>) {
  const [unfolded, setUnfolded] = useState(false);
  const onToggleCapture = ({ target }: Event) => setUnfolded((target as HTMLDetailsElement).open);
  const among = oncePerPlayer([...read.pages.flatMap(rowsOf), ...(me ? [me] : [])]);
  return (
    <>
      <ol class="ranked">
        {among.map((row) => {
          const own = row.player_id === me?.player_id;
          return (
            <li
              key={row.player_id}
              {...(own && { class: classes("own-row", unfolded && "unfolded"), onToggleCapture })}
            >
              {children({ row, among, own })}
            </li>
          );
        })}
      </ol>
      <MoreButton read={read} />
      {report && <ReportButton among={among} {...(report !== true && report)} />}
    </>
  );
}

/** The names that a step has room for. A step that stands alone is wider, and holds twice as many. */
const NAMES_A_STEP = 6;

interface PodiumProps {
  readonly of: readonly Standing[];
  /** Only a public podium leads to its players' cards: a room's names are its own. */
  readonly isPublic?: boolean;
  /** In place of each one's avatar. */
  readonly picture?: (row: Standing) => ComponentChildren;
}

export function Podium({ of, isPublic = false, picture }: PodiumProps) {
  const steps = podiumSteps(of);
  const maxNames = steps.length === 1 ? 2 * NAMES_A_STEP : NAMES_A_STEP;
  function named(player: Standing) {
    const name = <Name of={player} among={of} />;
    return (
      <p key={player.player_id}>
        {picture?.(player) ?? <Avatar of={player} />}
        {isPublic ? <CardLink to={player}>{name}</CardLink> : name}
      </p>
    );
  }
  function step(players: readonly Standing[]) {
    const { rank = 0, score = 0 } = players[0] ?? {};
    return (
      <li key={rank} data-rank={rank} class={classes(players.length > 1 && "tied")}>
        <div class="podium-names">
          {players.slice(0, maxNames).map(named)}
          {players.length > maxNames && <p>et d’autres</p>}
        </div>
        <span class="podium-step">
          <b>{rank}</b> {count(score, "point")}
        </span>
      </li>
    );
  }
  return (
    steps.length > 0 && (
      <ol class="podium" aria-label="Podium">
        {steps.map(step)}
      </ol>
    )
  );
}
