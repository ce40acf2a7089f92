import { hareFace } from "../hares/face";
import { avatar } from "../players/avatar-and-name";
import type { Player } from "../server/protocol";
import { html } from "../ui/dom";
import { type Landmark, ratingText } from "./wording";

/** The hares' names and ratings, which the page's template gives. */
export function landmarksOfPage(): Landmark[] {
  const given = document.querySelector<HTMLElement>("[data-hares]")?.dataset.hares;
  return JSON.parse(given ?? "[]") as Landmark[];
}

/** The hares in a row, weakest first and evenly rated, with a player's place among them. */
export function ratingScale(
  hares: readonly Landmark[],
  placed?: { player: Player; value: number },
): HTMLElement {
  const items = hares.map(({ name, rating }) =>
    html("li", {}, hareFace(name), html("b", {}, name), " ", ratingText(rating)),
  );
  const scale = html("div", { class: "rating-scale" }, html("ol", {}, ...items));
  if (!placed) return scale;
  const [low, high] = [hares[0]?.rating ?? 0, hares.at(-1)?.rating ?? 1];
  const steps = ((placed.value - low) / (high - low)) * (hares.length - 1);
  const marker = avatar(placed.player);
  marker.style.setProperty("--along", String((steps + 0.5) / hares.length));
  scale.append(html("div", { class: "rating-track" }, marker));
  return scale;
}
