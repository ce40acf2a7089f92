// What fair play shows a host about their own rounds. Nothing there is automatic.
import { replayPage } from "../../game/urls";
import { refresh, useRead } from "../../server/cache";
import type { Suspect } from "../../server/protocol";
import { request } from "../../server/request";
import { useNews } from "../../site/live";
import { ActionButton } from "../../ui/buttons";
import { Icon } from "../../ui/icons";
import { Fold } from "../../ui/parts";
import { Name } from "./names";

/** It starts folded, since a host's screen may be in view of the room. */
function Suspects({ players, canRule }: { players: readonly Suspect[]; canRule?: boolean }) {
  if (players.length === 0) return null;
  return (
    <Fold class="suspects" title="Franc-jeu" note={`${players.length} à vérifier`} open={false}>
      <p class="remark">Personne d’autre ne voit ceci. Ce sont des indices : à toi d’en juger.</p>
      <ul>
        {players.map((suspect) => {
          const { player_id, round_id, disqualified, evidence } = suspect;
          const method = disqualified ? "DELETE" : "PUT";
          const rule = () =>
            request(`${method} /rounds/{round_id}/disqualified/{player_id}`, {
              round_id,
              player_id,
            });
          return (
            <li key={player_id}>
              <Name of={suspect} among={players} />
              {canRule && (
                <ActionButton class="button small" act={rule}>
                  {disqualified ? "Réintégrer" : "Disqualifier"}
                </ActionButton>
              )}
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
  return <Suspects players={data?.players ?? []} canRule />;
}

/** The host removes a player from a shared grid in its table. */
export function GridSuspects({ code, players }: { code: string; players: number }) {
  const { data } = useRead(
    "GET /challenges/{code}/evidence",
    { code },
    { since: String(players), keepLast: true },
  );
  return <Suspects players={data?.players.filter(({ disqualified }) => !disqualified) ?? []} />;
}
