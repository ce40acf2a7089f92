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

export function failure({ message }: Refusal, retry: () => void): HTMLElement {
  return halt("ZUT", "Ça coince", message, button({ class: "button primary" }, retry, "Réessayer"));
}
