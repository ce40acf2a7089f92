import { shortDate } from "../../game/french/dates";
import { count } from "../../game/french/numbers";
import type { PlayerCard } from "../../server/protocol";
import { Panel, type Parent } from "../../ui/parts";
import { landmarksOfPage, RatingScale } from "./scale";
import { levelAmong, ratingText, untilConfirmed } from "./wording";

interface RatingPanelProps extends Parent {
  readonly card: PlayerCard;
  readonly title: string;
  /** Stands in for a rating that the player does not have yet. */
  readonly whyNone: string;
}

/** A player's rating, their place among the hares and their curve. */
export function RatingPanel({ card, title, whyNone, children }: RatingPanelProps) {
  const { rating } = card;
  return (
    <Panel class="rating" title={title}>
      {rating ? (
        <div class="rating-now">
          <b>{ratingText(rating.value, rating.provisional)}</b>
          <p>
            {levelAmong(landmarksOfPage(), rating.value)}{" "}
            <small>
              {rating.provisional
                ? untilConfirmed(rating.rounds)
                : `Après ${count(rating.rounds, "manche")}`}
            </small>
          </p>
        </div>
      ) : (
        <p class="remark">{whyNone}</p>
      )}
      <RatingScale placed={rating && { ...card, rating: rating.value }} />
      <RatingCurve curve={card.rating_curve} />
      {children}
    </Panel>
  );
}

/** Rating points left free above and below the curve, which also brings a hare into view. */
const MARGIN = 130;

/** A rating after each round, with a line for each hare nearby. One round makes no curve. */
function RatingCurve({ curve }: { curve: PlayerCard["rating_curve"] }) {
  const [first, last] = [curve[0], curve.at(-1)];
  if (!first || !last || first === last) return null;
  const values = curve.map(([, value]) => value);
  const best = Math.max(...values);
  const [low, high] = [Math.min(...values) - MARGIN, best + MARGIN];
  const y = (value: number) => (high - value) / (high - low);
  const d = `M${values.map((value, index) => `${index / (values.length - 1)} ${y(value)}`).join("L")}`;
  const label = `De ${ratingText(first[1])} à ${ratingText(last[1])} en ${count(values.length, "manche")}`;
  return (
    <figure class="rating-curve">
      <div role="img" aria-label={label}>
        {landmarksOfPage()
          .filter(({ rating }) => low < rating && rating < high)
          .map(({ name, rating }) => (
            <span key={name} class="landmark" style={{ top: `${100 * y(rating)}%` }}>
              <span>{name}</span>
            </span>
          ))}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none">
          <path class="area" d={`${d}V1H0z`} />
          <path d={d} />
        </svg>
      </div>
      <figcaption>
        <span>{shortDate(first[0])} </span>
        <span>Au plus haut : {ratingText(best)} </span>
        <span>{shortDate(last[0])} </span>
      </figcaption>
    </figure>
  );
}
