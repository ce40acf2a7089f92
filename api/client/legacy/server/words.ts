// Requests for a word's meaning, and for the player's study list.
import { request } from "./http";
import type { StudyList, Word } from "./protocol";
import { read } from "./read";
import type { Reply } from "./reply";

const lookedUp = new Map<string, Promise<Reply<Word>>>();

/** The meanings of that spelling come first. Each word is fetched once on a page, unless that fails. */
export async function lookUp(spelling: string): Promise<Reply<Word>> {
  const url = `/api/v1/words/${encodeURIComponent(spelling)}`;
  const asked = lookedUp.get(spelling) ?? request<Word>("GET", url);
  lookedUp.set(spelling, asked);
  const reply = await asked;
  if (!reply.ok) lookedUp.delete(spelling);
  return reply;
}

export const wordPage = (word: string) => `/mot/${encodeURIComponent(word.trim().toLowerCase())}`;

export const readStudyList = () => read<StudyList>("/api/v1/me/revision");
