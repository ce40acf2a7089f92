import type { StatusBar } from "../play/status-bar";
import type { Round } from "../server/protocol";
import type { RoomSession } from "./room-session";

/** Runs a round's timer for someone who does not play it. */
export function countDown(
  { clock, connection }: RoomSession,
  { starts_at, ends_at }: Round,
  statusBar: StatusBar,
  signal: AbortSignal,
): void {
  if (ends_at === null) return;
  const showTime = (seconds: number) => {
    statusBar.showTime(seconds, (ends_at - starts_at) / 1000);
    if (seconds === 0) connection.expectNews(signal);
  };
  clock.countDown(ends_at, showTime, signal);
}
