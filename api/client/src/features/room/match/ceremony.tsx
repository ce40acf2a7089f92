// Where a member stands in the match, and how it ended.
import { matchPage, seasonPage } from "../../../game/urls";
import { Ceremony } from "../../../round/match/ceremony";
import { OwnPlace } from "../../../round/match/standings";
import { useRead } from "../../../server/cache";
import type { MatchStandings } from "../../../server/protocol";
import { RETRY_MS } from "../../../server/reply";
import { useRoom } from "../in-room";
import { TeamCeremony } from "../teams/team-ceremony";
import { hasAllItsRounds } from "./wording";

/** Null until the match is finished. Members wait for the big screen, if any, to have had its turn. */
export function useFinalStandings(): MatchStandings | null {
  const { room, session } = useRoom();
  const isDue = hasAllItsRounds(room) && (session.isBigScreen || !room.revealing);
  const { data } = useRead(
    "GET /rooms/{code}/standings",
    isDue ? { code: room.code, match: room.match } : null,
    { fresh: "told", every: (latest) => latest?.finished === false && RETRY_MS },
  );
  return data?.finished ? data : null;
}

export function CeremonyPanel({ match }: { match: MatchStandings }) {
  const { room, me } = useRoom();
  const own = match.standings.find(({ player_id }) => player_id === me.player_id);
  const Shown = match.teams.length > 0 ? TeamCeremony : Ceremony;
  return (
    <Shown of={match} own={own}>
      <a class="more-link" href={matchPage(room.code, match.match)} target="_blank">
        Tous les résultats du match
      </a>
      {room.club && (
        <a class="more-link" href={seasonPage(room.code)} target="_blank">
          Le classement de la saison
        </a>
      )}
    </Shown>
  );
}

/** The player's rank and total, which are hard to find in a list of sixty. */
export function OwnTotal({ title = "" }) {
  const { room, me } = useRoom();
  const own = room.standings.find(({ player_id }) => player_id === me.player_id);
  return own && <OwnPlace of={own} title={title} />;
}
