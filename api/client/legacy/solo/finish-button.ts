import type { Round } from "../server/protocol";
import type { Reply } from "../server/reply";
import { confirm } from "../ui/dialog";
import { button, html } from "../ui/dom";

export const UNSENT = {
  ok: false,
  error: { code: "unsent", message: "Un mot attend d’être envoyé. Réessaie dans un instant." },
} as const;

function consequence({ mode, ends_at }: Round): string {
  if (mode === "daily") return "C’est ton seul essai du jour, et il te reste du temps.";
  if (mode === "challenge")
    return "C’est ton seul essai sur cette grille, et il te reste du temps.";
  if (ends_at === null) return "Tu verras la solution, et cette grille sera close pour de bon.";
  return "Tes points comptent, sans attendre la fin du chrono.";
}

/** The button that ends a round early, after a confirmation. */
export function finishButton(
  round: Round,
  finish: () => Promise<Reply<unknown>>,
  signal: AbortSignal,
): HTMLElement {
  const ask = () => {
    const body = [html("p", {}, consequence(round))];
    const dialog = confirm({
      title: "Terminer la manche ?",
      body,
      confirmLabel: "Terminer",
      act: finish,
    });
    signal.addEventListener("abort", () => dialog.close());
  };
  return button({ class: "button small" }, ask, "Terminer");
}
