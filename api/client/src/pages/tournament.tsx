// The page `/tournoi/ID`.
import { TournamentPage } from "../features/tournaments/tournament-page";
import { MarkFollowed } from "../round/players/followed";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

showPage(
  <MarkFollowed>
    <TournamentPage id={pageData("tournamentId")} />
  </MarkFollowed>,
);
