import { inform } from "../ui/dialog";
import { button } from "../ui/dom";
import { meaning } from "./meaning";

/** Makes a word open its meaning when tapped. One that the server has masked is left as it is. */
export function wordButton(
  { key, display }: { readonly key: string | null; readonly display: string | null },
  label: HTMLElement,
): HTMLElement {
  if (!key || !display || key.includes("*")) return label;
  const open = () => inform(display, meaning(key));
  return button({ class: "word-button", "aria-haspopup": "dialog" }, open, label);
}
