import type { Refusal } from "../server/reply";
import { button, html } from "./dom";

function notice(dice: string, kind: string, title: string, text: string, ...actions: Node[]) {
  const faces = Array.from(dice, (face) => html("span", {}, face));
  return html(
    "section",
    { class: `notice ${kind}` },
    html("div", { class: "notice-dice", "aria-hidden": "true" }, ...faces),
    html("div", { role: "status" }, html("h2", {}, title), html("p", {}, text)),
    ...actions,
  );
}

/** A screen for something that is on its way. */
export function waiting(title: string, text: string): HTMLElement {
  return notice("MOT", "waiting", title, text);
}

/** A screen where nothing happens until the player acts. Its dice spell a short word. */
export function halt(dice: string, title: string, text: string, action: Node): HTMLElement {
  return notice(dice, "halted", title, text, action);
}

export function banned(action: Node): HTMLElement {
  const text = "L’hôte de ce serveur a exclu ton profil du jeu. Tes données restent à toi.";
  return halt("STOP", "Tu ne peux plus jouer ici", text, action);
}

export function failure({ code, message }: Refusal, retry: () => void): HTMLElement {
  if (code === "banned")
    return banned(html("a", { class: "button", href: "/profil" }, "Mes données"));
  return halt("ZUT", "Ça coince", message, button({ class: "button primary" }, retry, "Réessayer"));
}
