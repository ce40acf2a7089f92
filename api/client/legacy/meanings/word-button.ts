import { inform } from "../ui/dialog";
import { button } from "../ui/dom";
import { meaning } from "./meaning";

/** Makes a word open its meaning when tapped. One that the server has masked is left as it is. */
export function wordButton(
  word: { readonly key: string | null; readonly display: string | null },
  label: HTMLElement,
): HTMLElement {
  if (!word.key || !word.display || word.key.includes("*")) return label;
  const open = () => word.display && inform(word.display, meaning(word.display));
  return button({ class: "word-button", "aria-haspopup": "dialog" }, open, label);
}
