import type { Refusal } from "../server/reply";
import { html } from "../ui/dom";
import { failure, halt } from "../ui/notice";
import { codeForm } from "./code";
import { readCode } from "./urls";

/** The refusals that time or the host may lift: their dice, their title, and what to expect. */
const LIFTABLE: Partial<Record<string, readonly [string, string, string]>> = {
  removed: [
    "OUPS",
    "L’hôte t’a fait sortir",
    "Garde cette page ouverte : si l’hôte te réadmet, tu retrouveras ta place et tes points.",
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

export function mayOpen({ code }: Refusal): boolean {
  return code in LIFTABLE;
}

/** Why a room keeps someone out, and what they can do about it. */
export class ClosedDoor {
  readonly element = html("div", { class: "closed-door" });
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
    const told = LIFTABLE[refusal.code];
    if (told) return halt(...told, html("a", { class: "button", href: "/salon" }, "Autre salon"));
    if (refusal.code !== "unknown_room") return failure(refusal, () => location.reload());
    const why = "Aucun salon ne porte ce code. Une faute de frappe, peut-être ?";
    return halt("HEIN", "Salon introuvable", why, codeForm(readCode(this.#code)));
  }
}
