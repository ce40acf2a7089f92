// Builds the URLs of the site's pages.
export type Query = Record<string, string | number | boolean | null | undefined>;

/** Builds `?a=1&b=2` from the fields that have a value. */
export function queryString(query: Query): string {
  const fields = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return fields.length ? `?${new URLSearchParams(fields as string[][]).toString()}` : "";
}

const under = (folder: string) => (name: string) => `/${folder}/${encodeURIComponent(name)}`;

export const challengePage = under("grille");
/** The table of who has played a shared grid. */
export const homeworkPage = under("devoir");
export const playerPage = under("joueur");
export const roomPage = under("salon");
export const tournamentPage = under("tournoi");
export const TOURNAMENTS_CALENDAR = "/tournois.ics";
export const bigScreenPage = (code: string) => `${roomPage(code)}/ecran`;
/** Without `match`, the page shows the latest match that has a round. */
export const matchPage = (code: string, match?: number) =>
  `${roomPage(code)}/resultats${queryString({ match })}`;
export const seasonPage = (code: string) => `${roomPage(code)}/saison`;
/** A public club's season, at an address that does not give its room's code away. */
export const clubPage = under("club");
export const wordPage = (word: string) => under("mot")(word.trim().toLowerCase());

/** `key` is the share key, for a link that others can open. */
export function resultsPage(roundId: string, key: string | null = null): string {
  return under("manche")(roundId) + queryString({ cle: key });
}

export function replayPage(
  roundId: string,
  key: string | null = null,
  bookmark: Query = {},
): string {
  return `${resultsPage(roundId)}/revoir${queryString({ cle: key, ...bookmark })}`;
}

/** A replay of `me` beside `rival`, who is a player or a hare. */
export function faceToFace(
  roundId: string,
  me: string,
  rival: string,
  key: string | null = null,
): string {
  return replayPage(roundId, key, { joueur: me, contre: rival });
}

/** The moderators' queue, or their page on a player. */
export function moderationPage(playerId?: string): string {
  return `/moderation${queryString({ joueur: playerId })}`;
}

/** `source` is a round's id, or a day. With a `rival`, that player or hare alone is raced. */
export function racePage(source: string | null, rival: string | null = null): string {
  return `/fantomes${queryString({ de: source, contre: rival })}`;
}

export function isDay(source: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(source);
}
