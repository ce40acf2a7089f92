import { button, html } from "../ui/dom";

const KEYCAPS = { " ": "Espace", ArrowLeft: "←", ArrowRight: "→", Enter: "Entrée", f: "F", r: "R" };

/** A button that shows the key that presses it, for a host who stands away from the mouse. */
export function shortcut(
  key: keyof typeof KEYCAPS,
  label: Node | string,
  act: () => void,
  until: AbortSignal,
): HTMLElement {
  function onKey(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, altKey } = event;
    const focus = target instanceof Element ? target : document.body;
    const taken = focus.matches(key === " " || key === "Enter" ? "input, button, a" : "input");
    if (event.key.toLowerCase() !== key.toLowerCase() || taken) return;
    if (ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    act();
  }

  const element = button({ class: "shortcut" }, act, html("kbd", {}, KEYCAPS[key]), " ", label);
  // A click must not leave the focus here, where it would take Space and Enter from the others.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  document.addEventListener("keydown", onKey, { signal: until });
  return element;
}
