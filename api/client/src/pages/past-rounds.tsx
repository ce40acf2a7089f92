// The page `/manches`: the arena's finished rounds.
import { PastRounds } from "../features/rankings/past-rounds";
import { MarkFollowed } from "../round/players/followed";
import { showPage } from "../site/page";

showPage(
  <MarkFollowed>
    <PastRounds />
  </MarkFollowed>,
);
