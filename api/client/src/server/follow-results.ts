import type { Connection } from "./connection";
import { isTransient, RETRY_MS } from "./reply";

interface Options {
  /** The share key of someone else's round. */
  readonly key?: string | null;
  /** True if the socket was in the round when it closed, and so gets its news already. */
  readonly subscribed?: boolean;
  readonly signal: AbortSignal;
}

/**
 * Calls `reload` whenever a round's results may have changed. `revised` says that they surely have.
 */
export function followResults(
  connection: Connection,
  round_id: string,
  reload: (revised: boolean) => void,
  { key = null, subscribed = false, signal }: Options,
): void {
  async function watch(): Promise<void> {
    if (signal.aborted || !connection.connected) return;
    const reply = await connection.request("round.watch", { round_id, key });
    // They may have changed between the last reading and this subscription.
    if (reply.ok) reload(false);
    else if (isTransient(reply.error)) setTimeout(() => void watch(), RETRY_MS);
  }

  for (const name of ["round.settled", "round.revised"] as const) {
    const onNews = (news: { round_id: string }) => {
      if (news.round_id === round_id) reload(name === "round.revised");
    };
    connection.on(name, onNews, signal);
  }
  connection.on("rejoin", () => void watch(), signal);
  if (!subscribed) void watch();
}
