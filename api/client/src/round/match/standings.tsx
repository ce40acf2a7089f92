// Where a player stands in a match.
import { count, ordinal } from "../../game/french/numbers";
import type { MatchPlace } from "../../server/protocol";
import { Spoken } from "../../ui/parts";
import { placesGained } from "./wording";

export function OwnPlace({ of: own, title = "" }: { of: MatchPlace; title?: string }) {
  return (
    own.total > 0 && (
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
