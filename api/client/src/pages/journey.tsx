// The page `/parcours`: the map of the levels.
import { JourneyPage } from "../features/solo/journey/map";
import { showPage } from "../site/page";
import { SignedIn } from "../site/signed-in";

showPage(
  <SignedIn>
    <JourneyPage />
  </SignedIn>,
);
