// The shapes of docs/api.md, under the server's own field names.
import type { Path } from "../game/grid";

export interface Player {
  readonly player_id: string;
  readonly nickname: string;
}

export type Mode = "arena" | "room" | "daily" | "journey" | "training" | "ghost";

export interface Round {
  readonly round_id: string;
  readonly mode: Mode;
  readonly state: "running" | "closed" | "settled";
  readonly grid: string;
  readonly classic: boolean;
  readonly room: string | null;
  readonly day: string | null;
  readonly level: number | null;
  /** In a ghost race, the round or the day whose players are raced. */
  readonly ghosts_of: string | null;
  readonly starts_at: number;
  /** Null in a round with no timer. */
  readonly ends_at: number | null;
}

/** A solo round, as it is asked for. */
export type Wish =
  | { readonly mode: "daily" }
  | { readonly mode: "ghost"; readonly round_id?: string; readonly day?: string }
  | { readonly mode: "journey"; readonly level: number }
  | { readonly mode: "training"; readonly size: number };

export interface Standing extends Player {
  readonly rank: number;
  readonly score: number;
}

export interface Leaderboard {
  readonly round_id: string;
  readonly version: number;
  readonly players: number;
  readonly top: readonly Standing[];
  readonly scores: readonly (readonly [score: number, players: number])[];
}

export interface FoundWord {
  readonly key: string;
  readonly spellings: readonly string[];
  readonly points: number;
}

/** Its later fields are null until the player has asked for that much. */
export interface Hint {
  readonly cell: number;
  readonly length: number | null;
  readonly display: string | null;
  readonly path: Path | null;
}

export interface Snapshot {
  readonly round: Round | null;
  readonly words: readonly FoundWord[];
  readonly score: number;
  readonly leaderboard: Leaderboard | null;
  /** In training only, like `hint`. */
  readonly lengths: readonly (readonly [letters: number, words: number])[] | null;
  readonly hint: Hint | null;
}

export interface ArenaSnapshot extends Snapshot {
  readonly next_round_at: number | null;
  readonly last_round_id: string | null;
  readonly paused: boolean;
}

export interface Submission {
  readonly round_id: string;
  readonly submission_id: string;
  readonly word: string;
  readonly path?: Path;
}

export type Verdict =
  "late" | "not_letters" | "too_short" | "not_in_grid" | "not_a_word" | "duplicate" | "accepted";

export interface Answer extends FoundWord {
  readonly verdict: Verdict;
  readonly score: number;
}

export interface CountedWord {
  readonly key: string;
  readonly display: string;
  readonly spellings: readonly string[];
  readonly points: number;
  readonly cancelled: boolean;
}

export interface Result extends Standing {
  readonly words: readonly CountedWord[];
}

export interface SettledRound extends Round {
  readonly state: "settled";
  readonly players: number;
  readonly results: readonly Result[];
  readonly next: string | null;
  readonly me: Result | null;
  readonly share_key: string | null;
  readonly solution_open: boolean;
  /** Whether the reader was, in which case `me` is null. */
  readonly disqualified: boolean;
}

export interface SolutionWord extends FoundWord {
  readonly path: Path;
  readonly lemmas: readonly string[];
  readonly common: boolean;
}

export interface RoomOptions {
  readonly size: number;
  readonly seconds: number;
  readonly classic: boolean;
}

export interface Member extends Player {
  readonly present: boolean;
  readonly total: number;
}

export interface Room extends RoomOptions {
  readonly code: string;
  readonly creator_id: string;
  readonly stand_in_id: string | null;
  readonly locked: boolean;
  readonly members: readonly Member[];
  readonly removed: readonly Member[];
  readonly on_screen: boolean;
  readonly round_ids: readonly string[];
}

interface RoomRequest<Body = unknown, Answer = unknown> {
  body: Body & { code: string };
  answer: Answer & { room: Room };
}

interface RoomRequests {
  "room.configure": RoomRequest<Partial<RoomOptions & { locked: boolean }>>;
  "room.join": RoomRequest<unknown, Snapshot>;
  "room.readmit": RoomRequest<{ player_id: string }>;
  "room.remove": RoomRequest<{ player_id: string }>;
  "room.rename": RoomRequest<{ player_id: string; nickname: string }>;
  "room.start": { body: { code: string }; answer: { round_id: string } };
  "room.watch": RoomRequest<unknown, Snapshot>;
}

export interface Solution {
  readonly grid: string;
  readonly words: readonly SolutionWord[];
}

/** What the page may ask on the socket, and what it is answered. */
export interface Requests extends RoomRequests {
  "arena.join": { body: Record<string, never>; answer: ArenaSnapshot };
  "clock.read": { body: Record<string, never>; answer: { server_time: number } };
  "hint.ask": { body: { round_id: string }; answer: { hint: Hint | null } };
  "round.join": { body: { round_id: string }; answer: Snapshot };
  "word.submit": { body: Submission; answer: Answer };
}

/** What the server says unasked. */
export interface News {
  "arena.paused": { paused: boolean };
  "arena.scheduled": { next_round_at: number };
  leaderboard: Leaderboard;
  "room.removed": { code: string };
  "room.updated": Room;
  "round.closed": { round_id: string };
  "round.settled": { round_id: string };
  "round.started": Round;
  "word.found": FoundWord & { round_id: string; score: number };
}
