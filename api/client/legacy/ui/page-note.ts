import { button, html } from "./dom";
import { icon } from "./icons";

/** Shows a sentence above the page until it is dismissed. The page stays usable meanwhile. */
export function showPageNote(...content: (Node | string)[]): HTMLElement {
  const note = html(
    "div",
    { class: "page-note" },
    html("p", { role: "status" }, ...content),
    button({ "aria-label": "Fermer ce message" }, () => note.remove(), icon("cross")),
  );
  document.querySelector("main")?.prepend(note);
  return note;
}
