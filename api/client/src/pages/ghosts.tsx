// The page `/fantomes`: a race against the players of a past round.
import { GhostsPage } from "../features/solo/ghosts/ghosts-page";
import { Connected } from "../site/connected";
import { queryParam } from "../site/facts";
import { showPage } from "../site/page";

showPage(
  <Connected>
    <GhostsPage source={queryParam("de")} rival={queryParam("contre")} />
  </Connected>,
);
