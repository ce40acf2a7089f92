import type { Refusal } from "../server/reply";
import { button, html } from "./dom";

function notice(dice: string, kind: string, title: string, text: string, ...actions: Node[]) {
  const faces = Array.from(dice, (face) => html("span", {}, face));
  return html(
    "section",
    // Search engines may not call the API, and must not quote the error that they get.
    { class: `notice ${kind}`, "data-nosnippet": "" },
    html("div", { class: "notice-dice", "aria-hidden": "true" }, ...faces),
    html("div", { role: "status" }, html("h2", {}, title), html("p", {}, text)),
    ...actions,
  );
}

/** A full-screen notice for something that is on its way. */
export function waitingNotice(title: string, text: string): HTMLElement {
  return notice("MOT", "waiting", title, text);
}

/** A full-screen notice with something that the player can do. Its dice spell a short word. */
export function actionNotice(dice: string, title: string, text: string, action: Node): HTMLElement {
  return notice(dice, "halted", title, text, action);
}

export function bannedNotice(action: Node): HTMLElement {
  const text = "La personne qui gère ce site a exclu ton profil du jeu. Tes données restent à toi.";
  return actionNotice("STOP", "Tu ne peux plus jouer ici", text, action);
}

export const SIGNED_OUT = "Il a été effacé, ou cet appareil en a été déconnecté.";

function signedOutNotice(retry: () => void): HTMLElement {
  const actions = html(
    "div",
    { class: "actions" },
    button({ class: "button primary" }, retry, "Nouveau pseudo"),
    html("a", { class: "button", href: "/profil#code" }, "J’ai un code"),
  );
  return actionNotice("FIN", "Ton profil n’est plus ouvert ici", SIGNED_OUT, actions);
}

export function errorNotice({ code, message }: Refusal, retry: () => void): HTMLElement {
  if (code === "bad_token") return signedOutNotice(retry);
  if (code === "banned")
    return bannedNotice(html("a", { class: "button", href: "/profil" }, "Mes données"));
  return actionNotice(
    "ZUT",
    "Ça coince",
    message,
    button({ class: "button primary" }, retry, "Réessayer"),
  );
}
