import type { MatchPlace } from "../../server/protocol";
import type { Parent } from "../../ui/parts";
import { Awards, MatchHeadline, MatchPodium, type Outcome } from "./awards";
import { ownFinish } from "./wording";

interface CeremonyProps extends Parent {
  readonly of: Outcome;
  readonly own: MatchPlace | null | undefined;
  /** How many played, if `standings` holds only the first of them. */
  readonly players?: number;
  readonly noun?: string;
}

/** How a match ended: its winner, the reader's place, the podium and the awards. */
export function Ceremony({ of, own, players, noun = "match", children }: CeremonyProps) {
  return (
    <section class="panel ceremony">
      <MatchHeadline of={of} noun={noun} />
      {own && <p>{ownFinish(own, players ?? of.standings.length)}</p>}
      <MatchPodium of={of} />
      <Awards of={of} />
      {children}
    </section>
  );
}
