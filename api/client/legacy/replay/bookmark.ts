import type { SettledRound } from "../server/rounds";
import { replayPage, shareKeyInUrl } from "../ui/urls";

/** A time and a followed player in a replay, as the URL holds them: `?joueur=ID&t=SECONDS`. */
export interface Bookmark {
  readonly playerId: string | null;
  /** In milliseconds. Without it, the replay plays from its start. */
  readonly time: number | null;
}

export function bookmarkInUrl(): Bookmark {
  const query = new URLSearchParams(location.search);
  const seconds = parseFloat(query.get("t") ?? "");
  return {
    playerId: /^[\w-]{1,32}$/.exec(query.get("joueur") ?? "")?.[0] ?? null,
    time: Number.isNaN(seconds) ? null : Math.round(seconds * 1000),
  };
}

export function bookmarkUrl(
  { round_id }: SettledRound,
  { playerId, time }: Bookmark,
  key = shareKeyInUrl(),
): string {
  const t = time ? String(Math.floor(time) / 1000) : null;
  return replayPage(round_id, key, { joueur: playerId, t });
}
