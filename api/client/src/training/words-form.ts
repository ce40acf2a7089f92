import { confirm } from "../ui/dialog";
import { html } from "../ui/dom";
import type { Start } from "./choices";
import { SizeSwitch } from "./size-switch";

/** Asks for a list of words. The server reads it, however it is laid out. */
export function askForWords(start: Start): void {
  const list = html("textarea", {
    rows: 4,
    maxlength: 1000,
    placeholder: "chat, chien, lapin, poule, vache",
    autocapitalize: "none",
  });
  const sizeSwitch = new SizeSwitch();
  const text = "Tape ou colle jusqu’à huit mots. On les cache dans une grille faite pour eux.";
  confirm({
    title: "Une grille avec tes mots",
    body: [html("p", {}, text), list, sizeSwitch.element],
    confirmLabel: "Créer la grille",
    act: () => start({ words: [list.value], size: sizeSwitch.size }),
  });
}
