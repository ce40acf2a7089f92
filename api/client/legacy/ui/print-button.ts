import { button } from "./dom";
import { icon } from "./icons";

export function printButton(kind = "button"): HTMLElement {
  return button({ class: kind }, () => print(), icon("printer"), "Imprimer");
}
