import { makeTransferCode } from "../server/account";
import type { Guest } from "../server/guest";
import type { Reply } from "../server/reply";
import { inform } from "../ui/dialog";
import { html, svg } from "../ui/dom";
import { shareButton } from "../ui/share-button";

/** The light border that a scanner needs, in squares. */
const QR_MARGIN = 4;

/** Shows the QR code and the short code that open this profile on one more device. */
export async function showTransferCode(guest: Guest): Promise<Reply<unknown>> {
  const reply = await makeTransferCode(guest);
  if (!reply.ok) return reply;
  const how =
    "Scanne-le avec ton autre appareil. Dans l’appli installée, ouvre plutôt Profil puis « J’ai un code ».";
  const limits = `Il sert une fois, pendant ${reply.lifetime / 60_000} minutes. Ne le donne à personne.`;
  const dialog = inform(
    "Ajouter un appareil",
    qrCode(reply.qr),
    html("p", { class: "recovery-code" }, reply.code),
    html("p", {}, how),
    html("p", { class: "remark" }, limits),
    shareButton("Copier le code", reply.code, "button primary"),
  );
  dialog.classList.add("transfer");
  setTimeout(() => dialog.close(), reply.lifetime);
  return reply;
}

function qrCode(rows: readonly string[]): SVGElement {
  const squares = rows.flatMap((row, y) =>
    Array.from(row, (square, x) => (square === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QR_MARGIN;
  const viewBox = `${-QR_MARGIN} ${-QR_MARGIN} ${side} ${side}`;
  const attributes = { class: "transfer-qr", viewBox, role: "img", "aria-label": "QR code" };
  return svg("svg", attributes, svg("path", { d: squares.join("") }));
}
