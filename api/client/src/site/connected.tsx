// A page's connection to the server, for the pages that play or follow a round.
import { useLayoutEffect, useMemo } from "preact/hooks";

import { refresh, store } from "../server/cache";
import { Clock } from "../server/clock";
import { Connection } from "../server/connection";
import { forgetToken, type Guest, setNickname } from "../server/guest";
import { type Dial, dialAs } from "../server/link";
import { Outbox } from "../server/outbox";
import { unconfirmedWords } from "../server/unconfirmed-words";
import { useEvent } from "../ui/hooks";
import { Icon } from "../ui/icons";
import { ErrorNotice } from "../ui/notice";
import { Slot } from "../ui/outside";
import type { Parent } from "../ui/parts";
import { type Live, LiveContext } from "./live";
import { siteStatusIsTold } from "./page";
import { SignedIn, type SignedInProps, useMe } from "./signed-in";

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
    siteStatusIsTold.value = state !== "closed";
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
