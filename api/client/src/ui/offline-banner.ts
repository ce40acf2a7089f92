import type { Connection } from "../server/connection";
import { html } from "./dom";
import { icon } from "./icons";

/**
 * Shows a banner while the connection is lost, unless the page closed it. Play goes on meanwhile.
 */
export function warnWhenOffline(connection: Connection, beside: HTMLElement): void {
  const banner = html("div", { class: "offline", role: "alert" });
  const warning = html("p", {}, icon("wait"), "Connexion perdue. On réessaie…");
  const update = () => {
    if (!connection.lost) warning.remove();
    else if (!warning.isConnected) banner.append(warning);
  };
  for (const change of ["connect", "disconnect", "connect_error"] as const)
    connection.on(change, update);
  beside.before(banner);
}
