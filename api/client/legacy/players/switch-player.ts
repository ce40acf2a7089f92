// « Changer de joueur », for a device that several people share.
import { type DevicePlayer, handOver, lastCalled, otherPlayers } from "../server/device-players";
import type { Reply } from "../server/reply";
import { confirm } from "../ui/dialog";
import { button, html } from "../ui/dom";
import { requestButton } from "../ui/request-button";

export function switchPlayerButton(me: DevicePlayer, kind = "text-button"): HTMLElement {
  return button({ class: kind }, () => askWhoPlays(me), "Changer de joueur");
}

function askWhoPlays(me: DevicePlayer): void {
  async function act(next?: DevicePlayer): Promise<Reply<unknown>> {
    const reply = await handOver(me, next);
    if (reply.ok) reloadAsAnother();
    return reply;
  }
  const others = otherPlayers(me)
    .reverse()
    .map((other) =>
      requestButton(
        "button",
        () => act(other),
        html("bdi", {}, other.called ?? other.nickname),
        other.called ? html("small", {}, html("bdi", {}, other.nickname)) : "",
      ),
    );
  const kept = html(
    "p",
    {},
    html("bdi", {}, lastCalled(me) ?? me.nickname),
    " garde ses résultats, et pourra revenir sur cet appareil par le même bouton.",
  );
  const body = [kept, ...(others.length ? [html("div", { class: "who-plays" }, ...others)] : [])];
  confirm({ title: "Qui joue ?", body, confirmLabel: "Nouveau joueur", act: () => act() });
}

/** What the tab remembers, such as the results that are open, was the earlier player's. */
export function reloadAsAnother(): void {
  history.replaceState(null, "");
  try {
    sessionStorage.clear();
  } finally {
    location.reload();
  }
}
