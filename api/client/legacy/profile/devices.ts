import { dateAndTime } from "../french/dates";
import { signOutDevice } from "../server/account";
import type { Guest } from "../server/guest";
import type { Device } from "../server/protocol";
import type { Reply } from "../server/reply";
import { confirm } from "../ui/dialog";
import { button, html } from "../ui/dom";
import { panel } from "../ui/panel";

/** Lists the browsers where this profile is open, and lets the player sign the others out. */
export function devicesPanel(guest: Guest, devices: readonly Device[]): HTMLElement {
  const currentFirst = devices.toSorted((a, b) => Number(b.current) - Number(a.current));
  const rows = currentFirst.map((device) => row(guest, device));
  return panel("devices", "Tes appareils", html("ul", {}, ...rows));
}

function row(guest: Guest, device: Device): HTMLElement {
  const label = device.label ?? "Navigateur inconnu";

  async function act(): Promise<Reply<unknown>> {
    const reply = await signOutDevice(guest, device.device_id);
    if (reply.ok) item.remove();
    return reply;
  }

  const ask = () =>
    confirm({
      title: "Déconnecter cet appareil ?",
      body: [
        html("p", {}, html("b", {}, label), html("br"), lastSeen(device)),
        html("p", {}, "Il lui faudra un code pour rouvrir ton profil."),
      ],
      confirmLabel: "Déconnecter",
      destructive: true,
      act,
    });
  const signOut = { class: "text-button", "aria-label": `Déconnecter ${label}` };
  const item = html(
    "li",
    {},
    html("p", {}, html("b", {}, label), " ", html("small", {}, lastSeen(device))),
    !device.current && button(signOut, ask, "Déconnecter"),
  );
  return item;
}

function lastSeen({ current, seen_at, created_at }: Device): string {
  if (current) return "Cet appareil";
  const at = seen_at ?? created_at;
  return at === null ? "Pas vu depuis longtemps" : `Vu le ${dateAndTime(at)}`;
}
