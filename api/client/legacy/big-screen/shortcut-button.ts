import { button, html } from "../ui/dom";

const KEYCAPS = {
  " ": "Espace",
  ArrowLeft: "←",
  ArrowRight: "→",
  Enter: "Entrée",
  c: "C",
  f: "F",
  m: "M",
  r: "R",
  s: "S",
};

/** A button with a keyboard shortcut, which it displays, for a host who is away from the mouse. */
export function shortcutButton(
  key: keyof typeof KEYCAPS,
  label: Node | string,
  act: () => void,
  signal: AbortSignal,
): HTMLElement {
  function onKey(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, altKey } = event;
    const focus = target instanceof Element ? target : document.body;
    const taken = focus.matches(
      key === " " || key === "Enter" ? "dialog *, button, a" : "dialog *",
    );
    if (event.key.toLowerCase() !== key.toLowerCase() || taken) return;
    if (ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    act();
  }

  const element = button({ class: "shortcut" }, act, html("kbd", {}, KEYCAPS[key]), " ", label);
  // A focused button would take Space and Enter from the other shortcuts, so a click gives no
  // focus.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  document.addEventListener("keydown", onKey, { signal });
  return element;
}
