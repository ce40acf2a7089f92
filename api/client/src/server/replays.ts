// Requests for a finished round's replay, coach and ghosts: the section « Replays » of docs/api.md.
import type { Path } from "../game/grid";
import { type Query, queryString } from "../ui/urls";
import type { Player, SolutionWord, Standing, Verdict } from "./protocol";
import { read } from "./read";
import type { Reply } from "./reply";
import { roundUrl } from "./rounds";

export interface Step extends Player {
  readonly index: number;
  readonly at: number;
  readonly verdict: Verdict | "cancelled" | "disqualified";
  /** Null, like the next two, where the word is for its sender's eyes alone. */
  readonly key: string | null;
  readonly display: string | null;
  readonly path: Path | null;
  readonly points: number;
}

export interface Highlight {
  readonly kind: "lead" | "longest" | "unique";
  readonly step: Step;
}

export interface Overview {
  readonly closed_at: number;
  readonly steps: number;
  readonly featured: readonly Standing[];
  readonly highlights: readonly Highlight[];
}

export interface Instant {
  readonly top: readonly Standing[];
  readonly followed: readonly Standing[];
}

export interface NearMiss {
  readonly word: SolutionWord;
  readonly kind: "inflection" | "extension" | "anagram";
  readonly source: string;
}

export interface Lesson {
  readonly near_misses: readonly NearMiss[];
  readonly points_left: number;
  readonly popular: readonly { readonly word: SolutionWord; readonly finders: number }[];
  readonly rivals: number;
  readonly cells: readonly { readonly used: number; readonly missed: number }[];
  readonly neglected: readonly number[];
}

export interface Ghost extends Player {
  readonly score: number;
  readonly curve: readonly (readonly [elapsed: number, score: number])[];
}

export interface Ghosts {
  readonly ghosts: readonly Ghost[];
  /** Of all the recorded players, who may be far more than the ghosts. */
  readonly scores: readonly (readonly [score: number, players: number])[];
}

/** Reads one round's replay, coach and ghosts. `key` is the share key of someone else's round. */
export class ReplayApi {
  readonly #roundId: string;
  readonly #key: string | null;

  constructor(roundId: string, key: string | null) {
    this.#roundId = roundId;
    this.#key = key;
  }

  overview(playerId: string | null): Promise<Reply<Overview>> {
    return read(this.#url("/overview", { player: playerId }));
  }

  standings(at: number, playerId: string | null): Promise<Reply<Instant>> {
    return read(this.#url("/standings", { at: String(at), player: playerId }));
  }

  /** Loads every page of these players' steps, or of everyone's if the list is empty. */
  async steps(playerIds: readonly string[] = []): Promise<Reply<{ steps: Step[] }>> {
    const steps: Step[] = [];
    let url: string | null = this.#url("/replay", { player: playerIds.join(",") });
    while (url !== null) {
      const page: Reply<{ steps: Step[]; next: string | null }> = await read(url);
      if (!page.ok) return page;
      steps.push(...page.steps);
      url = page.next;
    }
    return { ok: true, steps };
  }

  coach(): Promise<Reply<Lesson>> {
    return read(this.#url("/coach"));
  }

  ghosts(): Promise<Reply<Ghosts>> {
    return read(this.#url("/ghosts"));
  }

  #url(part: string, query: Query = {}): string {
    return roundUrl(this.#roundId, part) + queryString({ key: this.#key, ...query });
  }
}
