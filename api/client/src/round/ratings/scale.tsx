import type { Player } from "../../server/protocol";
import { HareFace } from "../hares/hare";
import { Avatar } from "../players/names";
import { type Landmark, ratingText } from "./wording";

/** The hares' names and ratings, which the page's template gives. */
export function landmarksOfPage(): Landmark[] {
  const given = document.querySelector<HTMLElement>("[data-hares]")?.dataset.hares;
  return JSON.parse(given ?? "[]") as Landmark[];
}

/** The hares in a row, weakest first and evenly rated, with a player's place among them. */
export function RatingScale({ placed }: { placed?: (Player & { rating: number }) | null }) {
  const hares = landmarksOfPage();
  const [low, high] = [hares[0]?.rating ?? 0, hares.at(-1)?.rating ?? 1];
  const along = (rating: number) =>
    (((rating - low) / (high - low)) * (hares.length - 1) + 0.5) / hares.length;
  return (
    <div class="rating-scale">
      <ol>
        {hares.map(({ name, rating }) => (
          <li key={name}>
            <HareFace name={name} />
            <b>{name}</b> {ratingText(rating)}
          </li>
        ))}
      </ol>
      {placed && (
        <div class="rating-track" style={{ "--along": along(placed.rating) }}>
          <Avatar of={placed} />
        </div>
      )}
    </div>
  );
}
