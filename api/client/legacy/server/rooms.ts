// Requests for what a room keeps: its matches, and the names that wait for its host.
import { queryString } from "../ui/urls";
import type { AskedNames, MatchStandings, MatchWords, OwnRooms } from "./protocol";
import { read } from "./read";

/** Without `match`, it is about the room's current one. */
export function roomUrl(code: string, part: string, match: number | string | null = null): string {
  const query = queryString({ match: match === null ? null : String(match) });
  return `/api/v1/rooms/${encodeURIComponent(code)}/${part}${query}`;
}

export const readStandings = (code: string, match: number | string | null) =>
  read<MatchStandings>(roomUrl(code, "standings", match));
export const readMatchWords = (code: string, match: number) =>
  read<MatchWords>(roomUrl(code, "words", match));
export const readAskedNames = (code: string) => read<AskedNames>(roomUrl(code, "asked-names"));
export const readOwnRooms = () => read<OwnRooms>("/api/v1/me/rooms");
