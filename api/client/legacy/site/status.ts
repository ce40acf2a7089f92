// Follows the site's status: over the page's socket if one is open, and by polling otherwise.
import type { Connection } from "../server/connection";
import { request } from "../server/http";
import type { SiteStatus } from "../server/protocol";
import { repeatWhileVisible } from "../ui/repeat-while-visible";

const POLL_MS = 10_000;

const listeners: ((status: SiteStatus) => void)[] = [];
let pageConnection: Connection | undefined;

/** The build that served this page. */
export function pageBuild(): string {
  return document.querySelector<HTMLMetaElement>("meta[name=build]")?.content ?? "";
}

export function onSiteStatus(listener: (status: SiteStatus) => void): void {
  listeners.push(listener);
}

export function pollSiteStatus(): void {
  repeatWhileVisible(POLL_MS, async () => {
    if (pageConnection && pageConnection.state !== "closed") return;
    const reply = await request<SiteStatus>("GET", "/api/v1/site");
    if (reply.ok) announce(reply);
  });
}

export function hearSiteStatusOn(connection: Connection): void {
  async function ask(): Promise<void> {
    const reply = await connection.request("site.read", {});
    if (reply.ok) announce(reply);
  }
  pageConnection = connection;
  connection.on("site.updated", announce);
  connection.on("rejoin", () => void ask());
}

function announce(status: SiteStatus): void {
  for (const listener of listeners) listener(status);
}
