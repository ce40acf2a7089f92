// Requests to start, read and finish rounds.
import { queryString } from "../ui/urls";
import type { Guest } from "./guest";
import { request } from "./http";
import type { Round, SettledRound, Solution, Wish } from "./protocol";
import { read } from "./read";
import type { Reply } from "./reply";

type AnyRound = SettledRound | (Round & { state: "running" | "closed" });

/** `key` is the share key of someone else's round. */
export function roundUrl(roundId: string, part = "", key: string | null = null): string {
  return `/api/v1/rounds/${encodeURIComponent(roundId)}${part}${queryString({ key })}`;
}

export function readRound(roundId: string, key: string | null = null): Promise<Reply<AnyRound>> {
  return read(roundUrl(roundId, "", key));
}

export function readSolution(roundId: string, key: string | null = null): Promise<Reply<Solution>> {
  return read(roundUrl(roundId, "/solution", key));
}

export function readOpenRounds(): Promise<Reply<{ rounds: Round[] }>> {
  return read("/api/v1/me/open-rounds");
}

export function startRound({ token }: Guest, wish: Wish): Promise<Reply<Round>> {
  return request("POST", "/api/v1/rounds", { token, body: wish });
}

export function finishRound({ token }: Guest, roundId: string): Promise<Reply<Round>> {
  return request("POST", roundUrl(roundId, "/finish"), { token });
}
