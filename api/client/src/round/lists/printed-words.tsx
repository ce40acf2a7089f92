// Words on a page that is made to be printed. They are plain text, so that thousands print well.
import type { ComponentChildren } from "preact";

import { count } from "../../game/french/numbers";
import { byName } from "../../game/standings";
import type { Player } from "../../server/protocol";
import { Panel, type Parent } from "../../ui/parts";
import { Name } from "../players/names";

export function Words({
  of,
  none = "aucun mot",
}: {
  of: readonly ComponentChildren[];
  none?: string;
}) {
  if (of.length === 0) return <>{none}</>;
  return <span translate={false}>{of.flatMap((word) => [", ", word]).slice(1)}</span>;
}

export function Line({ title, children }: Parent & { title: string }) {
  return (
    <p>
      <span class="line-title">{title} : </span>
      {children}
    </p>
  );
}

interface PlayersWordsProps<P> {
  readonly of: readonly P[];
  /** All those on the page, whose names may be the same. */
  readonly among: readonly Player[];
  readonly points: (player: P) => number;
  readonly children: (player: P) => ComponentChildren;
}

export function PlayersWords<P extends Player>(props: PlayersWordsProps<P>) {
  return (
    <Panel class="players-words" title="Les mots de chacun">
      <div>
        {byName(props.of).map((player) => (
          <section key={player.player_id}>
            <h3>
              <Name of={player} among={props.among} />
              <small>{count(props.points(player), "point")}</small>
            </h3>
            {props.children(player)}
          </section>
        ))}
      </div>
    </Panel>
  );
}
