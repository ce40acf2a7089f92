// What stands in for a challenge that the reader has not played, and cannot.
import { dateAndTime } from "../../game/french/dates";
import { ChallengeButton } from "../../round/results/buttons";
import type { Challenge } from "../../server/protocol";
import { Notice } from "../../ui/notice";

const OWN_GRID = <ChallengeButton class="button primary" />;

/** For the `refusals` of a `Loaded` challenge. */
export const CHALLENGE_REFUSALS = {
  unknown_challenge: (
    <Notice
      dice="HEIN"
      title="Grille introuvable"
      text="Le lien est peut-être incomplet. Redemande-le, ou lance ta propre grille."
    >
      {OWN_GRID}
    </Notice>
  ),
};

export function ClosedNotice({ of: { over, ends_at } }: { of: Challenge }) {
  const why = over
    ? `Elle se jouait jusqu’au ${dateAndTime(ends_at)}.`
    : "Toutes ses places sont prises.";
  return (
    <Notice
      dice={over ? "FINI" : "OUPS"}
      title={over ? "Cette grille est close" : "Cette grille est complète"}
      text={`${why} À toi de lancer la suivante !`}
    >
      {OWN_GRID}
    </Notice>
  );
}
