import type { NewRound } from "../server/protocol";
import type { Reply } from "../server/reply";
import { button, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { requestButton } from "../ui/request-button";
import { askForGrid } from "./grid-form";
import { askForWords } from "./words-form";

export type Start = (wish: Omit<NewRound, "mode">) => Promise<Reply<unknown>>;

const SIZES = [
  { size: 4, minimumWords: "100 mots au moins" },
  { size: 5, minimumWords: "250 mots au moins" },
] as const;

/** Every way to start training: a new grid of either size, or one that is made to order. */
export function trainingChoices(start: Start): HTMLElement {
  const label = (title: string, note: string) => [`${title} `, html("small", {}, note)];
  const dealt = SIZES.map(({ size, minimumWords }) =>
    requestButton(
      "button primary",
      () => start({ size }),
      ...label(`Grille ${size}×${size}`, minimumWords),
    ),
  );
  const study = requestButton(
    "button study",
    () => start({ revise: true }),
    html("span", {}, icon("star"), " Ta grille de révision "),
    html("small", {}, "Bâtie autour des mots qui t’échappent"),
  );
  const opens = { class: "button", "aria-haspopup": "dialog" };
  return html(
    "div",
    { class: "training-choices" },
    ...dealt,
    study,
    button(opens, () => askForWords(start), ...label("Avec tes mots", "Jusqu’à 40")),
    button(opens, () => askForGrid(start), ...label("Avec tes dés", "Recopie une grille")),
  );
}
