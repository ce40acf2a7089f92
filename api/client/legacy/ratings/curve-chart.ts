import { shortDate } from "../french/dates";
import { count } from "../french/numbers";
import type { PlayerCard } from "../server/protocol";
import { html, svg } from "../ui/dom";
import { type Landmark, ratingText } from "./wording";

/** Rating points left free above and below the curve, which also brings a hare into view. */
const MARGIN = 130;

/** A rating after each round, with a line for each hare nearby. One round makes no curve. */
export function ratingCurve(
  curve: PlayerCard["rating_curve"],
  hares: readonly Landmark[],
): HTMLElement | null {
  const [first, last] = [curve[0], curve.at(-1)];
  if (!first || !last || first === last) return null;
  const values = curve.map(([, value]) => value);
  const best = Math.max(...values);
  const [low, high] = [Math.min(...values) - MARGIN, best + MARGIN];
  const y = (value: number) => (high - value) / (high - low);
  const d = `M${values.map((value, index) => `${index / (values.length - 1)} ${y(value)}`).join("L")}`;
  const lines = hares
    .filter(({ rating }) => low < rating && rating < high)
    .map(({ name, rating }) => {
      const line = html("span", { class: "landmark" }, html("span", {}, name));
      line.style.top = `${100 * y(rating)}%`;
      return line;
    });
  const label = `De ${ratingText(first[1])} à ${ratingText(last[1])} en ${count(values.length, "manche")}`;
  return html(
    "figure",
    { class: "rating-curve" },
    html(
      "div",
      { role: "img", "aria-label": label },
      ...lines,
      svg(
        "svg",
        { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
        svg("path", { class: "area", d: `${d}V1H0z` }),
        svg("path", { d }),
      ),
    ),
    html(
      "figcaption",
      {},
      ...[shortDate(first[0]), `Record : ${ratingText(best)}`, shortDate(last[0])].map((text) =>
        html("span", {}, text, " "),
      ),
    ),
  );
}
