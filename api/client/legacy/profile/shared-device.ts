import { switchPlayerButton } from "../players/switch-player";
import { signOut } from "../server/account";
import type { Guest } from "../server/guest";
import type { Reply } from "../server/reply";
import { confirm } from "../ui/dialog";
import { button, html } from "../ui/dom";
import { panel } from "../ui/panel";
import { confirmNewCode } from "./recovery-code";

export function sharedDevicePanel(guest: Guest, onSignedOut: () => void): HTMLElement {
  const text =
    "À plusieurs, chacun garde ici son profil. Sur un appareil emprunté, déconnecte-toi.";
  return panel(
    "shared-device",
    "Sur cet appareil",
    html("p", { class: "remark" }, text),
    html(
      "div",
      { class: "actions" },
      switchPlayerButton(guest, "button"),
      button({ class: "button" }, () => confirmSignOut(guest, onSignedOut), "Me déconnecter"),
    ),
  );
}

function confirmSignOut(guest: Guest, onSignedOut: () => void): void {
  async function act(): Promise<Reply<unknown>> {
    const reply = await signOut(guest);
    if (reply.ok) onSignedOut();
    return reply;
  }
  const warning =
    "Ton profil n’est pas effacé. Mais s’il n’est ouvert sur aucun autre appareil, seul un code de récupération te le rendra.";
  confirm({
    title: "Te déconnecter d’ici ?",
    body: [
      html("p", {}, warning),
      button({ class: "button" }, () => confirmNewCode(guest), "Créer un code de récupération"),
    ],
    confirmLabel: "Déconnecter",
    destructive: true,
    act,
  });
}
