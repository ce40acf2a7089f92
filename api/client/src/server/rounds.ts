import { savedToken } from "./guest";
import { request } from "./http";
import type { Round, SettledRound, SolutionWord } from "./protocol";
import type { Reply } from "./reply";

type AnyRound = SettledRound | (Round & { state: "running" | "closed" });

/** Reads as this browser's player if the server knows them, else as anyone. */
async function read<T>(url: string): Promise<Reply<T>> {
  const reply = await request<T>("GET", url, { token: savedToken() });
  return !reply.ok && reply.error.code === "bad_token" ? request<T>("GET", url) : reply;
}

function roundUrl(roundId: string): string {
  return `/api/v1/rounds/${encodeURIComponent(roundId)}`;
}

export function readRound(roundId: string): Promise<Reply<AnyRound>> {
  return read(roundUrl(roundId));
}

export function readMoreResults(next: string): Promise<Reply<SettledRound>> {
  return read(next);
}

export function readSolution(roundId: string): Promise<Reply<{ words: SolutionWord[] }>> {
  return read(`${roundUrl(roundId)}/solution`);
}
