import { welcome } from "../players/signed-in-page";
import { plainly } from "../results/results-screen";
import { Solo } from "../solo/solo-session";
import { Hints } from "../training/hints";
import { progressPanel } from "../training/progress-panel";
import { sizeButtons, sizeChoice } from "../training/start-screen";
import { slot } from "../ui/dom";

await welcome((guest) => {
  const start = (size: number) => solo.start({ mode: "training", size });
  const solo: Solo = new Solo(guest, slot("screen"), {
    accompany(table) {
      const hints = new Hints(table);
      return [hints, progressPanel(hints.sentence)];
    },
    conclude: (round) => plainly(round, sizeButtons(start)),
  });
  return solo.resume(({ mode }) => mode === "training", sizeChoice(start));
});
