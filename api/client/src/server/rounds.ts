// What the answers about a finished round hold.
import type { PackedSolution, RoundReport, Solution } from "./protocol";

/** The fields of a report that are null until its round is settled. */
type Counts = {
  readonly [Field in "players" | "contestants" | "results"]: NonNullable<RoundReport[Field]>;
};
export type SettledRound = RoundReport & Counts & { readonly state: "settled" };

export function isSettled(round: RoundReport): round is SettledRound {
  return round.state === "settled";
}

/** So many players get these results at once that extras are fetched only when asked for. */
export function isCrowded({ players }: SettledRound): boolean {
  return players > 100;
}

/** Null in Safari before 16.4, which then reads the solution over HTTP. */
export function unpackSolution({ gzip }: PackedSolution): Promise<Solution> | null {
  if (!("DecompressionStream" in window)) return null;
  const packed = new Blob([Uint8Array.from(atob(gzip), (byte) => byte.charCodeAt(0))]);
  // eslint-disable-next-line compat/compat -- Tested above.
  const text = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(text).json() as Promise<Solution>;
}
