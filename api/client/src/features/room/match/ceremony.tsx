// Where a member stands in the match, and how it ended.
import { count, ordinal } from "../../../game/french/numbers";
import { matchPage } from "../../../game/urls";
import { useRead } from "../../../server/cache";
import type { MatchPlace, MatchStandings } from "../../../server/protocol";
import { RETRY_MS } from "../../../server/reply";
import { Spoken } from "../../../ui/parts";
import { useRoom } from "../in-room";
import { Awards, MatchHeadline, MatchPodium } from "./awards";
import { hasAllItsRounds, ownFinish, placesGained } from "./wording";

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
  return (
    <section class="panel ceremony">
      <MatchHeadline of={match} />
      {own && <p>{ownFinish(own, match.standings.length)}</p>}
      <MatchPodium of={match} />
      <Awards of={match} />
      <a class="more-link" href={matchPage(room.code, match.match)} target="_blank">
        Tous les résultats du match
      </a>
    </section>
  );
}

/** The player's rank and total, which are hard to find in a list of sixty. */
export function OwnTotal({ title = "" }) {
  const { room, me } = useRoom();
  const own = room.standings.find(({ player_id }) => player_id === me.player_id);
  return (
    !!own?.total && (
      <p class="own-place">
        {title}
        <b>{ordinal(own.rank)}</b> · {count(own.total, "point")} <ClimbMark of={own} />
      </p>
    )
  );
}

/** An arrow with the number of places that a player gained in the latest round, if any. */
export function ClimbMark({ of: { rank, previous_rank } }: { of: MatchPlace }) {
  const places = (previous_rank ?? rank) - rank;
  return (
    places > 0 && (
      <span class="climb" title={placesGained(places)}>
        <span aria-hidden="true">▲{places}</span>
        <Spoken>{placesGained(places)}</Spoken>
      </span>
    )
  );
}
