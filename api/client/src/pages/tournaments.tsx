// The page `/tournois`: the next tournament, the season, and those gone by.
import { TournamentsPage } from "../features/tournaments/tournaments-page";
import { MarkFollowed } from "../round/players/followed";
import { showPage } from "../site/page";

showPage(
  <MarkFollowed>
    <TournamentsPage />
  </MarkFollowed>,
);
