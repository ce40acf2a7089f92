import { journeyMap } from "../journey/map";
import { welcome } from "../players/signed-in-page";
import { readJourney } from "../server/progress";
import { readOpenRounds } from "../server/rounds";
import { slot } from "../ui/dom";

// The map knows better than the browser where the player is.
history.scrollRestoration = "manual";

await welcome(async (guest) => {
  const [journey, open] = await Promise.all([readJourney(), readOpenRounds()]);
  if (!journey.ok) return journey.error;
  if (!open.ok) return open.error;
  const underWay = open.rounds.find(({ mode }) => mode === "journey");
  const map = journeyMap(journey.levels, guest, underWay);
  slot("screen").replaceChildren(map);
  map.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
});
