import { dateAndTime } from "../french/dates";
import { nicknameButton } from "../players/nickname-editor";
import type { Guest } from "../server/guest";
import type { Challenge } from "../server/protocol";
import { html } from "../ui/dom";
import { shareButton } from "../ui/share-button";
import { challengePage, publicLink } from "../ui/urls";
import { invitationText } from "./wording";

/** The button that sends a challenge's link, with the reader's score if they have one. */
export function inviteButton({ code, me }: Challenge, label: string, kind: string): HTMLElement {
  const link = publicLink(challengePage(code));
  return shareButton(label, invitationText(me?.score ?? null, link), kind);
}

/** Says until when friends can play, or why they no longer can. */
export function openUntil({ ends_at, over, full }: Challenge): HTMLElement {
  const open = `Un essai par personne, jusqu’au ${dateAndTime(ends_at)}.`;
  const closed = over ? "Cette grille est close." : "Cette grille a tous ses joueurs.";
  return html("p", { class: "aside-note" }, over || full ? closed : open);
}

/** The nickname that friends will see, which the player may change. */
export function signature(me: Guest): HTMLElement {
  return html("p", { class: "signature" }, "Ton pseudo :", nicknameButton(me));
}
