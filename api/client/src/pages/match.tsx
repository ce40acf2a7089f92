// The page `/salon/CODE/resultats`: a match's results, for its room's members and its players.
import { MatchPage } from "../features/room/match/match-page";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";
import { SignedIn } from "../site/signed-in";

showPage(
  <SignedIn>
    <MatchPage code={pageData("code").toUpperCase()} />
  </SignedIn>,
);
