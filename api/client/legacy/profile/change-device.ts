import type { Guest } from "../server/guest";
import { button, html } from "../ui/dom";
import { panel } from "../ui/panel";
import { requestButton } from "../ui/request-button";
import { askCode } from "./enter-code";
import { confirmNewCode } from "./recovery-code";
import { showTransferCode } from "./transfer-code";

export function changeDevicePanel(guest: Guest): HTMLElement {
  const move =
    "Emporte ton profil sur un autre appareil ou dans l’appli installée, avec ta série et ton parcours.";
  const recover = "Si tu perds tous tes appareils, seul un code de récupération te le rendra.";
  return panel(
    "recovery",
    "Changer d’appareil",
    html("p", { class: "remark" }, move),
    html(
      "div",
      { class: "actions" },
      requestButton("button", () => showTransferCode(guest), "Ajouter un appareil"),
      button({ class: "button" }, () => askCode(guest), "J’ai un code"),
    ),
    html("p", { class: "remark" }, recover),
    button({ class: "text-button" }, () => confirmNewCode(guest), "Créer un code de récupération"),
  );
}
