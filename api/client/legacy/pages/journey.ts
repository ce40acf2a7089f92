// The page `/parcours`: the map of the levels.
import { journeyMap } from "../journey/map";
import { openSignedInPage } from "../players/signed-in-page";
import { readJourney } from "../server/progress";
import { readOpenRounds } from "../server/rounds";
import { elementById } from "../ui/dom";

// The page scrolls to the player's level, so the browser must not restore an older position.
history.scrollRestoration = "manual";

await openSignedInPage(async (guest) => {
  const [journey, open] = await Promise.all([readJourney(), readOpenRounds()]);
  if (!journey.ok) return journey.error;
  if (!open.ok) return open.error;
  const underWay = open.rounds.find(({ mode }) => mode === "journey");
  const map = journeyMap(journey.levels, guest, underWay);
  elementById("screen").replaceChildren(map);
  map.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
});
