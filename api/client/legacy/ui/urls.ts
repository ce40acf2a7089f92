// Builds the URLs of the pages that concern a round.
import type { Round } from "../server/protocol";

export type Query = Record<string, string | null>;

/** Builds `?a=1&b=2` from the fields that have a value. */
export function queryString(query: Query): string {
  const fields = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return fields.length ? `?${new URLSearchParams(fields).toString()}` : "";
}

/** `key` is the share key, for a link that others can open. */
export function resultsPage(roundId: string, key: string | null = null): string {
  return `/manche/${encodeURIComponent(roundId)}${queryString({ cle: key })}`;
}

export function replayPage(
  roundId: string,
  key: string | null = null,
  bookmark: Query = {},
): string {
  return `${resultsPage(roundId)}/revoir${queryString({ cle: key, ...bookmark })}`;
}

/** `source` is an arena round's id, or a day. */
export function racePage(source: string | null): string {
  return `/fantomes${queryString({ de: source })}`;
}

export function challengePage(code: string): string {
  return `/grille/${encodeURIComponent(code)}`;
}

/** The table of who has played a shared grid. */
export function homeworkPage(code: string): string {
  return `/devoir/${encodeURIComponent(code)}`;
}

export function playerPage(playerId: string): string {
  return `/joueur/${encodeURIComponent(playerId)}`;
}

export function isDay(source: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(source);
}

/** The share key that this page was opened with. */
export function shareKeyInUrl(): string | null {
  return new URLSearchParams(location.search).get("cle");
}

/** The URL of the page where this round, or another like it, is played. */
export function playPage({ mode, room, level, ghosts_of, challenge }: Round): string {
  return {
    arena: "/arene",
    challenge: challengePage(challenge ?? ""),
    room: room ? `/salon/${room}` : "/salon",
    daily: "/defi",
    journey: `/parcours/${level ?? 1}`,
    training: "/entrainement",
    ghost: racePage(ghosts_of),
  }[mode];
}

/** The address that players use, which may not be the one that this page was opened by. */
export function siteAddress(): URL {
  const told = document.querySelector<HTMLMetaElement>("meta[name=public-url]")?.content ?? "";
  return new URL(told || location.origin);
}

/** A link for other people to open. */
export function publicLink(page: string): string {
  return siteAddress().origin + page;
}
