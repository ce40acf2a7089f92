import { Clock } from "../server/clock";
import { Connection } from "../server/connection";
import { forgetToken, type Guest, setNickname } from "../server/guest";
import { dialAs } from "../server/link";
import { Outbox } from "../server/outbox";
import { unconfirmedWords } from "../server/unconfirmed-words";
import { hearSiteStatusOn } from "../site/status";
import { reloadAfterUpgrade } from "../site/upgrade";
import { errorNotice } from "../ui/notice";
import { warnWhenOffline } from "../ui/offline-banner";

/** All that a page needs to play. It lasts as long as the page, through every screen and round. */
export interface ConnectedPlayer {
  readonly me: Guest;
  readonly connection: Connection;
  readonly clock: Clock;
  readonly outbox: Outbox;
}

/** A connection that checks itself when the tab or the network comes back. It starts closed. */
export function connectionOf({ token }: Guest): Connection {
  const connection = new Connection(dialAs(token));
  addEventListener("online", () => connection.wake());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) connection.wake();
  });
  hearSiteStatusOn(connection);
  return connection;
}

/**
 * `screen` gives way to a notice if the player is banned, erased or signed out meanwhile. After an
 * upgrade, the page reloads when `isBetweenRounds` says so and no word is pending.
 */
export function connectPlayer(
  me: Guest,
  screen: HTMLElement,
  isBetweenRounds: () => boolean,
): ConnectedPlayer {
  const connection = connectionOf(me);
  const outbox = new Outbox(me.player_id, unconfirmedWords, (submission) =>
    connection.request("word.submit", submission),
  );

  connection.on("player.updated", ({ nickname }) => setNickname(me, nickname));
  connection.on("state", (state) => {
    const { refusal } = connection;
    if (state !== "refused" || !refusal) return;
    if (refusal.code === "bad_token") forgetToken(me);
    screen.replaceWith(errorNotice(refusal, () => location.reload()));
  });
  warnWhenOffline(connection, screen);
  reloadAfterUpgrade(() => connection.state === "online" && outbox.empty && isBetweenRounds());
  return { me, connection, clock: new Clock(), outbox };
}
