// The page `/grille/CODE`: a grid shared among friends.
import { ChallengePage } from "../features/challenge/challenge-page";
import { Connected } from "../site/connected";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

showPage(
  <Connected>
    <ChallengePage code={pageData("code")} />
  </Connected>,
);
