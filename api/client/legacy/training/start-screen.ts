import { decorativeBoard, startScreen } from "../solo/start-screen";
import { html } from "../ui/dom";
import { type Start, trainingChoices } from "./choices";

export function trainingStartScreen(start: Start): HTMLElement {
  return startScreen(
    {
      art: decorativeBoard("SANS/CHRO/ZEON/NUIT", "CHRONO"),
      eyebrow: "Entraînement",
      title: "Prends ton temps",
      text: "Pas de chrono, des indices à volonté, et toute la solution quand tu décides de t’arrêter.",
    },
    trainingChoices(start),
    html("p", { class: "aside-note" }, "Tu peux partir et revenir : ta grille t’attend 24 heures."),
  );
}
