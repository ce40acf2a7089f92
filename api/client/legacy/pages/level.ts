// The page `/parcours/LEVEL`: one level of the journey.
import { summarizeLevel } from "../journey/results-summary";
import { levelStartScreen, unavailableLevelNotice } from "../journey/start-screen";
import { targetsPanel } from "../journey/targets";
import { openSignedInPage } from "../players/signed-in-page";
import { readJourney } from "../server/progress";
import { SoloSession } from "../solo/solo-session";
import { elementById } from "../ui/dom";

await openSignedInPage(async (guest) => {
  const screen = elementById("screen");
  const journey = await readJourney();
  if (!journey.ok) return journey.error;
  const level = journey.levels[Number(screen.dataset.level) - 1];
  if (!level?.unlocked) {
    screen.replaceChildren(unavailableLevelNotice(level, journey.levels));
    return;
  }
  let best = level.best ?? 0;
  const start = () => solo.start({ mode: "journey", level: level.level });
  const solo: SoloSession = new SoloSession(guest, screen, {
    extensions: () => targetsPanel({ ...level, best }),
    summarize(round, signal) {
      best = Math.max(best, round.me?.score ?? 0);
      return summarizeLevel(start)(round, signal);
    },
  });
  return solo.resume(
    "journey",
    levelStartScreen(level, start),
    (round) => round.level === level.level,
  );
});
