import { makeRecoveryCode } from "../server/account";
import type { Guest } from "../server/guest";
import type { Reply } from "../server/reply";
import { confirm, inform } from "../ui/dialog";
import { html } from "../ui/dom";
import { shareButton } from "../ui/share-button";

export function confirmNewCode(guest: Guest): void {
  async function act(): Promise<Reply<unknown>> {
    const reply = await makeRecoveryCode(guest);
    if (reply.ok) showCode(reply.code);
    return reply;
  }
  const body = [html("p", {}, "Si tu en avais déjà un, il ne marchera plus.")];
  confirm({ title: "Créer un code de récupération ?", body, confirmLabel: "Créer", act });
}

function showCode(code: string): void {
  inform(
    "Ton code de récupération",
    html("p", { class: "recovery-code" }, code),
    html(
      "p",
      {},
      "Note-le : il ne sera plus affiché. Il ouvre ton profil, alors ne le donne à personne.",
    ),
    shareButton("Copier le code", code, "button primary"),
  );
}
