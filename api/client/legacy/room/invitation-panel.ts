import type { Room } from "../server/protocol";
import { html } from "../ui/dom";
import { foldingPanel } from "../ui/panel";
import { shareButton } from "../ui/share-button";
import { publicLink, siteAddress } from "../ui/urls";
import { codeDice } from "./code";
import { qrCode } from "./qr-code";
import { bigScreenPage, isLoopback, roomPage } from "./urls";

export function loopbackWarning(): HTMLElement | null {
  const warning = "Ce lien ne s’ouvre que sur cet appareil.";
  return isLoopback(siteAddress().hostname) ? html("p", { class: "loopback" }, warning) : null;
}

/** Shows every way to join the room: the code, the link and the QR code. */
export function invitationPanel(
  { code, match_rounds, family }: Room,
  hosting: boolean,
): HTMLElement {
  const page = roomPage(code);
  const links = html(
    "div",
    { class: "invitation-links" },
    html("p", { class: "room-link" }, siteAddress().host, html("span", {}, page)),
    shareButton("Partager le lien", publicLink(page)),
    html("a", { href: bigScreenPage(code), target: "_blank" }, "Ouvrir le grand écran"),
  );
  const body = html("div", {}, codeDice(code), qrCode(code), links, hosting && loopbackWarning());
  const panel = foldingPanel(
    "room-invitation",
    family ? "Invite les joueurs" : "Invite tes amis",
    code,
    body,
  );
  // It starts open before a match's first round. Afterwards, the totals matter more.
  panel.open ||= match_rounds === 0;
  return panel;
}
