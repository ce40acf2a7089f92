import { count } from "../french/numbers";
import type { PlayerCard } from "../server/protocol";
import { html } from "../ui/dom";
import { panel } from "../ui/panel";
import { ratingCurve } from "./curve-chart";
import { landmarksOfPage, ratingScale } from "./scale";
import { levelAmong, ratingText, untilConfirmed } from "./wording";

/** A player's rating, their place among the hares and their curve. `whyNone` stands in for them. */
export function ratingPanel(card: PlayerCard, title: string, whyNone: string): HTMLElement {
  const [{ rating }, hares] = [card, landmarksOfPage()];
  if (!rating)
    return panel("rating", title, html("p", { class: "remark" }, whyNone), ratingScale(hares));
  const { value, provisional, rounds } = rating;
  const note = provisional ? untilConfirmed(rounds) : `Après ${count(rounds, "manche")}`;
  return panel(
    "rating",
    title,
    html(
      "div",
      { class: "rating-now" },
      html("b", {}, ratingText(value, provisional)),
      html("p", {}, levelAmong(hares, value), " ", html("small", {}, note)),
    ),
    ratingScale(hares, { player: card, value }),
    ratingCurve(card.rating_curve, hares) ?? false,
  );
}
