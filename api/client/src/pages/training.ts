// The page `/entrainement`: untimed rounds with hints.
import { openSignedInPage } from "../players/signed-in-page";
import { defaultSummary } from "../results/results-screen";
import { SoloSession } from "../solo/solo-session";
import { Hints } from "../training/hints";
import { progressPanel } from "../training/progress-panel";
import { sizeButtons, trainingStartScreen } from "../training/start-screen";
import { elementById } from "../ui/dom";

await openSignedInPage((guest) => {
  const start = (size: 4 | 5) => solo.start({ mode: "training", size });
  const solo: SoloSession = new SoloSession(guest, elementById("screen"), {
    extensions(context) {
      const hints = new Hints(context);
      return [hints, progressPanel(hints.sentence)];
    },
    summarize: (round) => defaultSummary(round, sizeButtons(start)),
  });
  return solo.resume("training", trainingStartScreen(start));
});
