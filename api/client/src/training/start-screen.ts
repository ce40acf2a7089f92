import type { Reply } from "../server/reply";
import { decorativeBoard, startScreen } from "../solo/start-screen";
import { html } from "../ui/dom";
import { requestButton } from "../ui/request-button";

type Start = (size: 4 | 5) => Promise<Reply<unknown>>;

const SIZES = [
  { size: 4, minimumWords: "100 mots au moins" },
  { size: 5, minimumWords: "250 mots au moins" },
] as const;

/** One button for each size of grid. Either starts at once. */
export function sizeButtons(start: Start): HTMLElement {
  const buttons = SIZES.map(({ size, minimumWords }) =>
    requestButton(
      "button primary",
      () => start(size),
      `Grille ${size}×${size} `,
      html("small", {}, minimumWords),
    ),
  );
  return html("div", { class: "actions sizes" }, ...buttons);
}

export function trainingStartScreen(start: Start): HTMLElement {
  return startScreen(
    {
      art: decorativeBoard("SANS/CHRO/ZEON/NUIT", "CHRONO"),
      eyebrow: "Entraînement",
      title: "Prends ton temps",
      text: "Pas de chrono, des indices à volonté, et toute la solution quand tu décides de t’arrêter.",
    },
    sizeButtons(start),
    html("p", { class: "aside-note" }, "Tu peux partir et revenir : ta grille t’attend 24 heures."),
  );
}
