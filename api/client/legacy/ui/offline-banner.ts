import type { Connection } from "../server/connection";
import { html } from "./dom";
import { icon } from "./icons";

/**
 * Shows a banner while the connection is lost, unless the page closed it. Play goes on meanwhile.
 */
export function warnWhenOffline(connection: Connection, beside: HTMLElement): void {
  const banner = html("div", { class: "offline", role: "alert" });
  const text = html("span");
  const warning = html("p", {}, icon("wait"), text);
  connection.on("state", (state) => {
    const reason = connection.refusal?.message ?? "Connexion perdue. On réessaie…";
    if (text.textContent !== reason) text.textContent = reason;
    if (state !== "offline" && state !== "doubtful") warning.remove();
    else if (!warning.isConnected) banner.append(warning);
  });
  beside.before(banner);
}
