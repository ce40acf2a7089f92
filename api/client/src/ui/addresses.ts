import type { Round } from "../server/protocol";

/** `key` is the share key, for a link that others can open. */
export function resultsPage(roundId: string, key: string | null = null, part = ""): string {
  const query = key ? `?cle=${encodeURIComponent(key)}` : "";
  return `/manche/${encodeURIComponent(roundId)}${part}${query}`;
}

/** The share key that this page was opened with. */
export function keyInAddress(): string | null {
  return new URLSearchParams(location.search).get("cle");
}

/** Where a round is played, and others like it. */
export function playPage({ mode, room, level }: Round): string {
  return {
    arena: "/arene",
    room: room ? `/salon/${room}` : "/salon",
    daily: "/defi",
    journey: `/parcours/${level ?? 1}`,
    training: "/entrainement",
  }[mode];
}
