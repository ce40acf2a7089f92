import { shortDate } from "../../game/french/dates";
import { ordinal } from "../../game/french/numbers";
import { tournamentPage } from "../../game/urls";
import type { PlayerCard } from "../../server/protocol";
import { HistoryRow, Panel, Stats } from "../../ui/parts";

/** A player's podiums in tournaments, if they have any. */
export function Trophies({ of: { trophies } }: { of: PlayerCard }) {
  const { gold, silver, bronze, latest } = trophies;
  return (
    latest.length > 0 && (
      <Panel class="trophies" title="Trophées">
        <Stats
          of={[
            [gold, "en or"],
            [silver, "en argent"],
            [bronze, "en bronze"],
          ]}
        />
        <ol class="history-list">
          {latest.map(({ tournament_id, name, starts_at, rank }) => (
            <HistoryRow
              key={tournament_id}
              href={tournamentPage(tournament_id)}
              what={[name, shortDate(starts_at)]}
              how={[ordinal(rank), ""]}
            />
          ))}
        </ol>
      </Panel>
    )
  );
}
