// Requests to start, read and finish rounds.
import { queryString } from "../ui/urls";
import type { Guest } from "./guest";
import { request } from "./http";
import type {
  AskedWords,
  HaresWords,
  NewRound,
  OpenRounds,
  PackedSolution,
  Round,
  RoundReport,
  Solution,
} from "./protocol";
import { read } from "./read";
import type { Reply } from "./reply";

/** The fields of a report that are null until its round is settled. */
type Counts = {
  readonly [Field in "players" | "contestants" | "results"]: NonNullable<RoundReport[Field]>;
};
export type SettledRound = RoundReport & Counts & { readonly state: "settled" };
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

export function unpackSolution({ gzip }: PackedSolution): Promise<Solution> {
  const packed = new Blob([Uint8Array.from(atob(gzip), (byte) => byte.charCodeAt(0))]);
  const text = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(text).json() as Promise<Solution>;
}

export function readAskedWords(
  roundId: string,
  key: string | null = null,
): Promise<Reply<AskedWords>> {
  return read(roundUrl(roundId, "/asked-words", key));
}

export function readHareWords(roundId: string): Promise<Reply<HaresWords>> {
  return read(roundUrl(roundId, "/hares"));
}

export function readOpenRounds(): Promise<Reply<OpenRounds>> {
  return read("/api/v1/me/open-rounds");
}

export function startRound({ token }: Guest, body: NewRound): Promise<Reply<Round>> {
  // A grid that is made to order may be waited for 10 s.
  return request("POST", "/api/v1/rounds", { token, body, timeoutMs: 15_000 });
}

export function finishRound({ token }: Guest, roundId: string): Promise<Reply<Round>> {
  return request("POST", roundUrl(roundId, "/finish"), { token });
}

/** So many players get these results at once that extras are fetched only when asked for. */
export function isCrowded({ players }: SettledRound): boolean {
  return players > 100;
}
