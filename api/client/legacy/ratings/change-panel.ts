import { signed } from "../french/numbers";
import type { RatingChange } from "../server/protocol";
import type { SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { levelAmong, ratingText, untilConfirmed, whyUnrated } from "./wording";

/** What a round did to the reader's rating, or why it did nothing. */
export function ratingChangePanel(round: SettledRound): HTMLElement | null {
  const { me, hares, mode, rating_due, interrupted } = round;
  // The arena's rounds from before the hares are not rated.
  if (!me || mode !== "arena" || hares.length === 0) return null;
  if (!me.rating) {
    const waiting = rating_due && me.played && !me.bot;
    const text = waiting ? "On calcule ta cote…" : whyUnrated(me, interrupted);
    return html("p", { class: "panel rating-change unrated" }, text);
  }
  const { after, provisional, rounds } = me.rating;
  return html(
    "section",
    { class: "panel rating-change" },
    html(
      "div",
      {},
      html("h2", {}, rounds === 1 ? "Ta première cote" : "Ta cote"),
      html("p", {}, html("b", {}, ratingText(after, provisional)), " ", change(me.rating)),
    ),
    html(
      "p",
      {},
      levelAmong(hares, after),
      " ",
      html("small", {}, provisional ? untilConfirmed(rounds) : curveLink()),
    ),
  );
}

function change({ before, after, rounds }: RatingChange): HTMLElement | null {
  // Everyone starts from the same figure, so a first rating below it is no loss of the player's.
  if (rounds === 1 && after < before) return null;
  return html("span", { class: after > before ? "change up" : "change" }, signed(after - before));
}

function curveLink(): HTMLElement {
  return html("a", { href: "/profil" }, "Voir ma courbe");
}
