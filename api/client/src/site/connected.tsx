// A page's connection to the server, for the pages that play or follow a round.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";

import { refresh, store } from "../server/cache";
import { Clock } from "../server/clock";
import { Connection, type Events, SILENCE_MS } from "../server/connection";
import { forgetToken, type Guest, setNickname } from "../server/guest";
import { type Dial, dialAs } from "../server/link";
import { Outbox } from "../server/outbox";
import { unconfirmedWords } from "../server/unconfirmed-words";
import { useAfter, useEvent, useListener } from "../ui/hooks";
import { Icon } from "../ui/icons";
import { ErrorNotice } from "../ui/notice";
import { Slot } from "../ui/outside";
import type { Parent } from "../ui/parts";
import { socketIsOpen, useReloadAfterUpgrade } from "./page";
import { SignedIn, type SignedInProps, useMe } from "./signed-in";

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

/** Makes a page's connection, still closed, and has its news keep the cache true. */
export function goLive(me: Guest, dial: Dial = dialAs(me.token)): Live {
  const connection = new Connection(dial);
  connection.on("round.revised", () => refresh());
  connection.on("player.updated", ({ nickname }) => {
    setNickname(nickname);
    refresh();
  });
  connection.on("site.updated", (status) => store("GET /site", {}, status));
  connection.on("rejoin", () => {
    void connection
      .request("site.read", {})
      .then((read) => read.ok && store("GET /site", {}, read));
  });
  connection.state.subscribe((state) => {
    socketIsOpen.value = state !== "closed";
    if (connection.refusal.peek()?.code === "bad_token") forgetToken(me);
  });
  const outbox = new Outbox(me.player_id, unconfirmedWords, (word) =>
    connection.request("word.submit", word),
  );
  return { connection, clock: new Clock(), outbox };
}

/** Signs the player in, and connects. Its children give way if the player is banned or signed out. */
export function Connected({ children, ...signedIn }: SignedInProps) {
  return (
    <SignedIn {...signedIn}>
      <WithConnection>{children}</WithConnection>
    </SignedIn>
  );
}

function WithConnection({ children }: Parent) {
  const me = useMe();
  const live = useMemo(() => goLive(me), []);
  const { connection } = live;
  useLayoutEffect(() => connection.open(), []);
  useEvent(window, "online", () => connection.wake());
  useEvent(document, "visibilitychange", () => !document.hidden && connection.wake());
  const [state, refusal] = [connection.state.value, connection.refusal.value];
  if (state === "refused" && refusal) return <ErrorNotice error={refusal} />;
  return (
    <LiveContext.Provider value={live}>
      <Slot id="notes">
        <div class="offline" role="alert">
          {(state === "offline" || state === "doubtful") && (
            <p>
              <Icon name="wait" />
              <span>{refusal?.message ?? "Connexion perdue. On réessaie…"}</span>
            </p>
          )}
        </div>
      </Slot>
      {children}
    </LiveContext.Provider>
  );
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
