import { signed } from "../../game/french/numbers";
import { MODES } from "../../game/modes";
import type { SettledRound } from "../../server/rounds";
import { levelAmong, ratingText, untilConfirmed, whyUnrated } from "./wording";

/** What a round did to the reader's rating, or why it did nothing. */
export function RatingChangePanel({
  round: { me, hares, mode, rating_due, interrupted },
}: {
  round: SettledRound;
}) {
  // The arena's rounds from before the hares are not rated.
  if (!me || !MODES[mode].rated || hares.length === 0) return null;
  if (!me.rating) {
    const waiting = rating_due && me.played && !me.bot;
    return (
      <p class="panel rating-change unrated">
        {waiting ? "On calcule ta cote…" : whyUnrated(me, interrupted)}
      </p>
    );
  }
  const { before, after, provisional, rounds } = me.rating;
  // Everyone starts from the same figure, so a first rating below it is no loss of the player's.
  const change = (rounds > 1 || after >= before) && (
    <span class={after > before ? "change up" : "change"}>{signed(after - before)}</span>
  );
  return (
    <section class="panel rating-change">
      <div>
        <h2>{rounds === 1 ? "Ta première cote" : "Ta cote"}</h2>
        <p>
          <b>{ratingText(after, provisional)}</b> {change}
        </p>
      </div>
      <p>
        {levelAmong(hares, after)}{" "}
        <small>{provisional ? untilConfirmed(rounds) : <a href="/profil">Voir ma courbe</a>}</small>
      </p>
    </section>
  );
}
