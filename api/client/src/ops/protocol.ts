// The shapes of the ops API, under the server's own field names.
import type { Mode, Player, Round } from "../server/protocol";

export type Trouble = "overdue" | "failing" | "parked";
export type Span = "hour" | "day" | "week";

export interface Paged {
  readonly next: string | null;
}

export interface Entry {
  readonly round_id: string;
  readonly mode: Mode;
  readonly state: Round["state"];
  readonly trouble: Trouble | null;
  readonly starts_at: number;
  readonly ends_at: number | null;
  readonly closed_at: number | null;
  readonly settled_at: number | null;
  readonly players: number | null;
  readonly attempts: number;
  readonly error: string | null;
}

export interface Health {
  readonly level: "ok" | "warning" | "critical";
  readonly line: string;
  readonly round_id: string | null;
}

export interface Process {
  readonly name: string;
  readonly role: "worker" | "clock";
  readonly seen_at: number;
  readonly state: "alive" | "stopped" | "silent";
}

export interface Shelf {
  readonly size: number;
  readonly ready: number;
  readonly target: number;
  readonly lasts: number | null;
}

export type Percentiles = Readonly<Record<"p50" | "p95" | "p99", number | null>>;

export interface Point {
  readonly at: number;
  readonly delay: Percentiles;
  readonly solve: Percentiles;
  readonly settled: number;
  readonly failed: number;
  readonly words_per_second: number;
  readonly players: number;
}

export interface Overview {
  readonly server_time: number;
  readonly health: Health;
  readonly rounds: Readonly<Record<Round["state"] | Trouble, number>>;
  readonly unsettled: readonly Entry[];
  readonly processes: readonly Process[];
  readonly players_online: number;
  readonly queue_depth: number | null;
  readonly stock: readonly Shelf[];
  readonly arena_paused: boolean;
  readonly disk: { readonly free: number; readonly total: number } | null;
  readonly chart: readonly Point[];
}

export interface Attempt {
  readonly number: number;
  readonly worker: string;
  readonly started_at: number;
  readonly finished_at: number | null;
  readonly error: string | null;
}

export interface Dossier {
  readonly round: Entry;
  /** Null if the round's events can't be read. */
  readonly grid: string | null;
  readonly timeline: readonly { readonly at: number; readonly what: string }[];
  readonly attempts: readonly Attempt[];
  readonly disqualified: readonly Player[];
  readonly events: number;
}

export interface StoredEvent {
  readonly version: number;
  readonly type: string;
  readonly data: { readonly at: number } & Readonly<Record<string, unknown>>;
}

export interface PlayerRecord extends Player {
  readonly created_at: number;
  readonly banned: boolean;
}

export interface Suspect extends Player {
  readonly banned: boolean;
  readonly round_id: string;
  readonly mode: Mode;
  readonly ended_at: number;
  readonly score: number;
  readonly words: number;
  readonly pace: number;
  readonly solution_share: number;
  readonly rare_share: number;
}

export interface AuditEntry {
  readonly entry_id: string;
  readonly at: number;
  readonly actor: string;
  readonly action: string;
  readonly subject: string;
  readonly outcome: string;
}

export interface Outcome {
  readonly message: string;
  readonly differences: readonly string[];
}
