// How a component uses its page's connection. `connected.tsx` makes it, and alone bundles Socket.IO.
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";

import type { Clock } from "../server/clock";
import { type Connection, type Events, SILENCE_MS } from "../server/connection";
import type { Outbox } from "../server/outbox";
import { useAfter, useListener } from "../ui/hooks";
import { useReloadAfterUpgrade } from "./page";

/** All that a page needs to play. It lasts as long as the page, through every screen and round. */
export interface Live {
  readonly connection: Connection;
  readonly clock: Clock;
  readonly outbox: Outbox;
}

export const LiveContext = createContext<Live | null>(null);

export function useLive(): Live {
  const live = useContext(LiveContext);
  if (!live) throw new Error("The page is not connected");
  return live;
}

/** Makes what runs a page, such as the arena, once. It reloads after an upgrade between rounds. */
export function useSession<S extends { isBetweenRounds(): boolean }>(make: (live: Live) => S): S {
  const live = useLive();
  const session = useMemo(() => make(live), []);
  const { connection, outbox } = live;
  useReloadAfterUpgrade(
    () => connection.state.peek() === "online" && outbox.empty && session.isBetweenRounds(),
  );
  return session;
}

/** Listens to the page's socket, if it has one, while the component shows. */
export function useNews<Name extends keyof Events>(
  name: Name,
  listener: (news: Events[Name]) => void,
) {
  const connection = useContext(LiveContext)?.connection;
  useListener<Events[Name]>((call, signal) => connection?.on(name, call, signal), listener, [
    connection,
    name,
  ]);
}

/** Checks that the link is alive, if news that is due has not changed the screen soon. */
export function useExpectNews(isDue: boolean): void {
  const { connection } = useLive();
  useAfter(isDue ? SILENCE_MS : null, () => void connection.request("clock.read", {}));
}
