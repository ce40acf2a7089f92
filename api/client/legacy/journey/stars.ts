import { count } from "../french/numbers";
import { ALL_STARS } from "../game/journey";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";

/** A row of stars, of which the first `won` are lit. */
export function stars(won: number, outOf = ALL_STARS): HTMLElement {
  const row = Array.from({ length: outOf }, (_, index) => {
    const star = icon("star");
    star.classList.toggle("won", index < won);
    return star;
  });
  return html("span", { class: "stars", role: "img", "aria-label": count(won, "étoile") }, ...row);
}
