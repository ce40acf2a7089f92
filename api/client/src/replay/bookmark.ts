import type { SettledRound } from "../server/protocol";
import { keyInAddress, replayPage } from "../ui/urls";

/** One moment of a replay, as an address holds it: `?joueur=ID&t=SECONDS`. */
export interface Bookmark {
  readonly playerId: string | null;
  /** In milliseconds. Without it, the replay plays from its start. */
  readonly time: number | null;
}

export function bookmarkInAddress(): Bookmark {
  const query = new URLSearchParams(location.search);
  const seconds = parseFloat(query.get("t") ?? "");
  return {
    playerId: /^[\w-]{1,32}$/.exec(query.get("joueur") ?? "")?.[0] ?? null,
    time: Number.isNaN(seconds) ? null : Math.round(seconds * 1000),
  };
}

export function addressOf(
  { round_id }: SettledRound,
  { playerId, time }: Bookmark,
  key = keyInAddress(),
): string {
  const t = time ? String(Math.floor(time) / 1000) : null;
  return replayPage(round_id, key, { joueur: playerId, t });
}
