import type { Refusal } from "../server/reply";
import { html } from "../ui/dom";
import { actionNotice, errorNotice } from "../ui/notice";
import { codeForm } from "./code";
import { parseCode } from "./urls";

/** The refusals that time or the host may lift, each with its notice's dice, title and text. */
const TEMPORARY_REFUSALS: Partial<Record<string, readonly [string, string, string]>> = {
  removed: [
    "OUPS",
    "L’hôte t’a fait sortir",
    "Garde cette page ouverte : si l’hôte te réadmet, tu reprendras ta place. Une manche ou un match qui se termine avant ton retour ne compte pas pour toi.",
  ],
  room_full: [
    "TROP",
    "Ce salon est complet",
    "Garde cette page ouverte : tu entreras dès qu’une place se libère.",
  ],
  room_locked: [
    "TOC",
    "Ce salon est verrouillé",
    "Demande à l’hôte de l’ouvrir et garde cette page : tu entreras aussitôt.",
  ],
  too_many_guesses: [
    "STOP",
    "Trop de codes erronés",
    "Patiente quelques minutes : cette page réessaie toute seule.",
  ],
};

export function isWorthRetrying({ code }: Refusal): boolean {
  return code in TEMPORARY_REFUSALS;
}

/** Explains why a room refuses someone, and what they can do about it. */
export class RefusedScreen {
  readonly element = html("div", { class: "refused-screen" });
  readonly #code: string;
  #reason: string | null = null;

  constructor(code: string) {
    this.#code = code;
  }

  explain(refusal: Refusal): void {
    if (refusal.code !== this.#reason) this.element.replaceChildren(this.#notice(refusal));
    this.#reason = refusal.code;
  }

  #notice(refusal: Refusal): HTMLElement {
    const texts = TEMPORARY_REFUSALS[refusal.code];
    if (texts)
      return actionNotice(...texts, html("a", { class: "button", href: "/salon" }, "Autre salon"));
    if (refusal.code !== "unknown_room") return errorNotice(refusal, () => location.reload());
    const why = "Aucun salon ne porte ce code. Une faute de frappe, peut-être ?";
    return actionNotice("HEIN", "Salon introuvable", why, codeForm(parseCode(this.#code)));
  }
}
