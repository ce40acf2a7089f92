import { concludeLevel } from "../journey/results-summary";
import { briefing, outOfReach } from "../journey/start-screen";
import { targetsPanel } from "../journey/targets";
import { welcome } from "../players/signed-in-page";
import { readJourney } from "../server/progress";
import { Solo } from "../solo/solo-session";
import { slot } from "../ui/dom";

await welcome(async (guest) => {
  const screen = slot("screen");
  const journey = await readJourney();
  if (!journey.ok) return journey.error;
  const level = journey.levels[Number(screen.dataset.level) - 1];
  if (!level?.unlocked) {
    screen.replaceChildren(outOfReach(level, journey.levels));
    return;
  }
  const start = () => solo.start({ mode: "journey", level: level.level });
  const solo: Solo = new Solo(guest, screen, {
    accompany: () => targetsPanel(level),
    conclude: concludeLevel(start),
  });
  return solo.resume((round) => round.level === level.level, briefing(level, start));
});
