import type { Round } from "../server/protocol";

export type Query = Record<string, string | null>;

/** `?a=1&b=2`, of the fields that have a value. */
export function search(query: Query): string {
  const fields = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return fields.length ? `?${new URLSearchParams(fields).toString()}` : "";
}

/** `key` is the share key, for a link that others can open. */
export function resultsPage(roundId: string, key: string | null = null): string {
  return `/manche/${encodeURIComponent(roundId)}${search({ cle: key })}`;
}

export function replayPage(roundId: string, key: string | null = null, moment: Query = {}): string {
  return `${resultsPage(roundId)}/revoir${search({ cle: key, ...moment })}`;
}

/** `source` is an arena round's id, or a day. */
export function racePage(source: string | null): string {
  return `/fantomes${search({ de: source })}`;
}

export function isDay(source: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(source);
}

/** The share key that this page was opened with. */
export function keyInAddress(): string | null {
  return new URLSearchParams(location.search).get("cle");
}

/** Where a round is played, and others like it. */
export function playPage({ mode, room, level, ghosts_of }: Round): string {
  return {
    arena: "/arene",
    room: room ? `/salon/${room}` : "/salon",
    daily: "/defi",
    journey: `/parcours/${level ?? 1}`,
    training: "/entrainement",
    ghost: racePage(ghosts_of),
  }[mode];
}
