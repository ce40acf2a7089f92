// Requests for a finished round's replay, coach and ghosts: « Read a round » in docs/api.md.
import { type Query, queryString } from "../ui/urls";
import type { Advice, Ghosts, Instant, Overview, Step, Steps } from "./protocol";
import { read } from "./read";
import type { Reply } from "./reply";
import { roundUrl } from "./rounds";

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
      const page: Reply<Steps> = await read(url);
      if (!page.ok) return page;
      steps.push(...page.steps);
      url = page.next;
    }
    return { ok: true, steps };
  }

  coach(): Promise<Reply<Advice>> {
    return read(this.#url("/coach"));
  }

  ghosts(): Promise<Reply<Ghosts>> {
    return read(this.#url("/ghosts"));
  }

  #url(part: string, query: Query = {}): string {
    return roundUrl(this.#roundId, part) + queryString({ key: this.#key, ...query });
  }
}
