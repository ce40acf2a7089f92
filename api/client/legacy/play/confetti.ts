import { html } from "../ui/dom";
import { prefersReducedMotion } from "../ui/motion";

/** Throws a long word's letters out of the board, as tiny dice. */
export function celebrate(over: HTMLElement, key: string): void {
  if (prefersReducedMotion()) return;
  const letters = Array.from(key.repeat(2));
  const dice = letters.map((letter, index) => {
    const die = html("i", {}, letter);
    die.style.setProperty("--angle", `${(index + Math.random()) / letters.length}turn`);
    die.style.setProperty("--reach", `${30 + Math.random() * 20}cqmin`);
    return die;
  });
  const burst = html("div", { class: "confetti", "aria-hidden": "true" }, ...dice);
  burst.addEventListener("animationend", () => burst.remove());
  over.append(burst);
}
