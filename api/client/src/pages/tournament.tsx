// The page `/tournoi/ID`.
import { TournamentPage } from "../features/tournaments/tournament-page";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

showPage(<TournamentPage id={pageData("tournamentId")} />);
