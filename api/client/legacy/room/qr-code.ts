import { html } from "../ui/dom";
import { roomPage } from "./urls";

export function qrCode(code: string): HTMLElement {
  return html("img", { class: "qr", src: `${roomPage(code)}/qr.svg`, alt: "QR code du salon" });
}
