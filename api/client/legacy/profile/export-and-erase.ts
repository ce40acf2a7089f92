import { erase, exportData } from "../server/account";
import type { TokenHolder } from "../server/guest";
import type { Reply } from "../server/reply";
import { confirm } from "../ui/dialog";
import { button, html } from "../ui/dom";
import { panel } from "../ui/panel";
import { requestButton } from "../ui/request-button";

export function dataPanel(guest: TokenHolder, onErased: () => void): HTMLElement {
  return panel(
    "data",
    "Tes données",
    html(
      "p",
      { class: "remark" },
      "Le jeu garde ton pseudo et tes manches, mot par mot. Il ne te demande ni nom ni courriel.",
    ),
    dataActions(guest, onErased),
  );
}

export function dataActions(guest: TokenHolder, onErased: () => void): HTMLElement {
  return html(
    "div",
    { class: "actions" },
    requestButton("button", exportData, "Télécharger"),
    button({ class: "button" }, () => confirmErasure(guest, onErased), "Tout effacer"),
  );
}

function confirmErasure(guest: TokenHolder, onErased: () => void): void {
  async function act(): Promise<Reply<unknown>> {
    const reply = await erase(guest);
    if (reply.ok) onErased();
    return reply;
  }
  const body = [
    "Tu perds ton pseudo, ta série et ton parcours, sur tous tes appareils et pour de bon.",
    "Tes anciens scores restent dans les classements, sous le nom « Joueur anonyme ».",
  ].map((text) => html("p", {}, text));
  confirm({ title: "Effacer ton profil ?", body, confirmLabel: "Effacer", destructive: true, act });
}
