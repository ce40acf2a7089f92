// What fair play shows a host about their own rounds. Nothing there is automatic.
import { replayPage } from "../../game/urls";
import { refresh, useRead } from "../../server/cache";
import type { Suspect } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { request } from "../../server/request";
import { useNews } from "../../site/live";
import { ActionButton } from "../../ui/buttons";
import { Icon } from "../../ui/icons";
import { Fold } from "../../ui/parts";
import { Name } from "./names";

interface SuspectsProps {
  readonly players: readonly Suspect[];
  /** Disqualifies a player, or reinstates one who is. */
  readonly overturn: (suspect: Suspect) => Promise<Reply<unknown>>;
}

/** It starts folded, since a host's screen may be in view of the room. */
function Suspects({ players, overturn }: SuspectsProps) {
  if (players.length === 0) return null;
  return (
    <Fold class="suspects" title="Franc-jeu" note={`${players.length} à vérifier`} open={false}>
      <p class="remark">Personne d’autre ne voit ceci. Ce sont des indices : à toi d’en juger.</p>
      <ul>
        {players.map((suspect) => {
          const { player_id, disqualified, evidence } = suspect;
          return (
            <li key={player_id}>
              <Name of={suspect} among={players} />
              <ActionButton class="button small" act={() => overturn(suspect)}>
                {disqualified ? "Réintégrer" : "Disqualifier"}
              </ActionButton>
              <ul class="evidence">
                {evidence.map(({ round_id, elapsed, text }) => (
                  <li>
                    <a
                      class="sentence"
                      href={replayPage(round_id, null, { joueur: player_id, t: elapsed / 1000 })}
                    >
                      <Icon name="play" />
                      {text}
                    </a>
                  </li>
                ))}
              </ul>
            </li>
          );
        })}
      </ul>
    </Fold>
  );
}

export function RoomSuspects({ round_id }: { round_id: string }) {
  const { data } = useRead("GET /rounds/{round_id}/evidence", { round_id }, { fresh: "told" });
  // The lobby shows from a round's close, when there is no evidence yet.
  useNews("round.settled", () => refresh("GET /rounds/{round_id}/evidence"));
  const overturn = ({ player_id, disqualified }: Suspect) =>
    request(`${disqualified ? "DELETE" : "PUT"} /rounds/{round_id}/disqualified/{player_id}`, {
      round_id,
      player_id,
    });
  return <Suspects players={data?.players ?? []} overturn={overturn} />;
}

const ON_GRID = "/challenges/{code}/players/{player_id}";

export function GridSuspects({ code, players }: { code: string; players: number }) {
  const { data } = useRead(
    "GET /challenges/{code}/evidence",
    { code },
    { since: String(players), keepLast: true },
  );
  const overturn = ({ player_id, disqualified }: Suspect) =>
    request(disqualified ? `POST ${ON_GRID}/readmit` : `DELETE ${ON_GRID}`, { code, player_id });
  return <Suspects players={data?.players ?? []} overturn={overturn} />;
}
