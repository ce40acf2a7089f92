// The page `/entrainement`: untimed rounds with hints.
import { openSignedInPage } from "../players/signed-in-page";
import { defaultSummary } from "../results/results-screen";
import { SoloSession } from "../solo/solo-session";
import { askedWordsPanel, askedWordsSummary, leftOver } from "../training/asked-words";
import { type Start, trainingChoices } from "../training/choices";
import { Hints } from "../training/hints";
import { progressPanel } from "../training/progress-panel";
import { trainingStartScreen } from "../training/start-screen";
import { askForWords } from "../training/words-form";
import { elementById } from "../ui/dom";
import { leftOverPanel } from "../weeks-words/left-over";

await openSignedInPage((guest) => {
  const start: Start = (wish) => solo.start({ mode: "training", ...wish });
  const solo: SoloSession = new SoloSession(guest, elementById("screen"), {
    extensions(context) {
      const hints = new Hints(context);
      const { round } = context;
      const isBuilt = round.asked_words.length > 0;
      return [
        hints,
        isBuilt ? askedWordsPanel(round, hints.sentence) : progressPanel(hints.sentence),
      ];
    },
    summarize(round) {
      if (round.asked_words.length === 0) return defaultSummary(round, trainingChoices(start));
      const { headline, recap } = askedWordsSummary(round);
      const rest = leftOver(round);
      const more = leftOverPanel(rest, "Une grille pour la suite", () => askForWords(start, rest));
      const parts = [recap, ...(more ? [more] : []), trainingChoices(start)];
      return Promise.resolve({ ok: true, headline, parts });
    },
  });
  return solo.resume("training", trainingStartScreen(start));
});
