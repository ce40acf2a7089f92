import { inform } from "./dialog";
import { button, html } from "./dom";
import { icon } from "./icons";

const CONFIRMED_MS = 2500;

/** A button that hands a text to a phone's share sheet, or else copies it to the clipboard. */
export function shareButton(
  label: string,
  source: string | (() => string),
  kind = "button",
): HTMLElement {
  const caption = html("span", { "aria-live": "polite" }, label);
  async function share(): Promise<void> {
    const text = typeof source === "string" ? source : source();
    if ((await sendToSheet(text)) || !(await copy(text))) return;
    caption.textContent = "Copié !";
    setTimeout(() => (caption.textContent = label), CONFIRMED_MS);
  }
  return button({ class: kind }, () => void share(), icon("share"), caption);
}

async function sendToSheet(text: string): Promise<boolean> {
  // A desktop's share sheet seldom lists the app that the player wants, so only touch devices use
  // it.
  if (!("share" in navigator) || !matchMedia("(pointer: coarse)").matches) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    return dismissed;
  }
}

/** Plain HTTP has no clipboard: there the text is shown, selected, for the player to copy. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = html("textarea", { readonly: "", rows: 7 }, text);
    inform("À copier, puis à coller où tu veux", field);
    field.select();
    return false;
  }
}
