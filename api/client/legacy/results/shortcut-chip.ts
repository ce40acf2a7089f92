import type { SolutionWord } from "../server/protocol";
import { button } from "../ui/dom";
import { wordChip } from "../ui/word-chip";

/** A word at the top of the results. Pressing it goes to the word lists, and traces it there. */
export function shortcutChip(word: SolutionWord): HTMLElement {
  function goToWord(): void {
    const chip = document.querySelector(`.word-lists > :not(.coach) [data-key="${word.key}"]`);
    const radio = chip?.closest("label")?.querySelector("input");
    chip?.closest("details")?.setAttribute("open", "");
    radio?.click();
    radio?.focus();
  }
  const chip = wordChip({ ...word, spellings: [word.display] });
  return button({ class: "shortcut-chip" }, goToWord, chip);
}
