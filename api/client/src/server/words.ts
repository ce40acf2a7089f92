// Requests for a word's meaning, and for the player's study list.
import { request } from "./http";
import type { StudyList, Word } from "./protocol";
import { read } from "./read";
import type { Reply } from "./reply";

const lookedUp = new Map<string, Promise<Reply<Word>>>();

/** Each word is fetched once on a page, unless that fails. */
export async function lookUp(key: string): Promise<Reply<Word>> {
  const url = `/api/v1/words/${encodeURIComponent(key)}`;
  const asked = lookedUp.get(key) ?? request<Word>("GET", url);
  lookedUp.set(key, asked);
  const reply = await asked;
  if (!reply.ok) lookedUp.delete(key);
  return reply;
}

export const readStudyList = () => read<StudyList>("/api/v1/me/revision");
