import type { Link } from "../server/connection";
import { html } from "./dom";
import { icon } from "./icons";

/** A banner for as long as the link is down against the player's will. Play goes on under it. */
export function warnWhenOffline(link: Link, beside: HTMLElement): void {
  const banner = html("div", { class: "offline", role: "alert" });
  const warning = html("p", {}, icon("wait"), "Connexion perdue. On réessaie…");
  const update = () => {
    if (!link.lost) warning.remove();
    else if (!warning.isConnected) banner.append(warning);
  };
  for (const change of ["connect", "disconnect", "connect_error"] as const) link.on(change, update);
  beside.before(banner);
}
