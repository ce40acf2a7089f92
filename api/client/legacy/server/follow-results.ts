import type { Connection } from "./connection";
import type { SocketNews, Solution } from "./protocol";
import { isTransient, RETRY_MS } from "./reply";
import { type SettledRound, unpackSolution } from "./rounds";

interface Options {
  /** The share key of someone else's round. */
  readonly key?: string | null;
  /** True if the socket was in the round when it closed, and so gets its news already. */
  readonly subscribed?: boolean;
  /** Takes the report that each player of a crowd is sent, in place of a `reload`. */
  readonly onReport?: (report: SettledRound) => void;
  /** Takes the solution, which a crowd is sent first. */
  readonly onSolution?: (solution: Promise<Solution>) => void;
  readonly signal: AbortSignal;
}

/**
 * Calls `reload` whenever a round's results may have changed. `revised` says that they surely have.
 */
export function followResults(
  connection: Connection,
  round_id: string,
  reload: (revised: boolean) => void,
  { key = null, subscribed = false, onReport, onSolution, signal }: Options,
): void {
  async function watch(): Promise<void> {
    if (signal.aborted || !connection.connected) return;
    const reply = await connection.request("round.watch", { round_id, key });
    // They may have changed between the last reading and this subscription.
    if (reply.ok) reload(false);
    else if (isTransient(reply.error)) setTimeout(() => void watch(), RETRY_MS);
  }

  function onNews<Name extends `round.${"solution" | "settled" | "report" | "revised"}`>(
    name: Name,
    act: (news: SocketNews[Name]) => void,
  ): void {
    const ifOurs = (news: SocketNews[Name]) => {
      if (news.round_id === round_id) act(news);
    };
    connection.on(name, ifOurs, signal);
  }

  onNews("round.solution", (packed) => onSolution?.(unpackSolution(packed)));
  onNews("round.settled", ({ crowd }) => {
    if (!crowd || !onReport) reload(false);
  });
  onNews("round.report", (report) => onReport?.(report as SettledRound));
  onNews("round.revised", () => reload(true));
  connection.on("rejoin", () => void watch(), signal);
  if (!subscribed) void watch();
}
