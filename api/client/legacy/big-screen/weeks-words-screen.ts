import type { AskedWords } from "../server/protocol";
import { html } from "../ui/dom";
import { weeksWordsList } from "../weeks-words/recap";
import { shortcutButton } from "./shortcut-button";

const MS_PER_WORD = 5000;

/** Ends the count on the week's words. It moves on by itself, unless the host wants to discuss them. */
export class WeeksWordsScreen {
  readonly element: HTMLElement;

  constructor(asked: AskedWords, onEnd: () => void, signal: AbortSignal) {
    const timer = setTimeout(onEnd, MS_PER_WORD * (1 + asked.words.length));
    const stay = shortcutButton(
      " ",
      "Rester ici",
      () => {
        clearTimeout(timer);
        stay.hidden = true;
      },
      signal,
    );
    signal.addEventListener("abort", () => clearTimeout(timer));
    this.element = html(
      "div",
      { class: "view weeks-words-screen" },
      html("h2", {}, "Les mots de la semaine"),
      weeksWordsList(asked),
      html(
        "div",
        { class: "reveal-controls" },
        html(
          "small",
          {},
          "Sauf mention contraire, définitions abrégées du Wiktionnaire, CC BY-SA 4.0",
        ),
        stay,
        shortcutButton("Enter", "Podium", onEnd, signal),
      ),
    );
  }
}
