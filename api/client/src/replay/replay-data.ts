import type { Player, SettledRound } from "../server/protocol";
import type { Archive, Overview, Step } from "../server/replays";
import type { Reply } from "../server/reply";
import { Reel } from "./frames";
import { Timeline } from "./timeline";

/** Ten pages. Past this, a round is a crowd, and is seen through a few of its players. */
const MOST_STEPS = 5000;

/** As much of a round as the page holds. */
export class Footage {
  readonly round: SettledRound;
  readonly overview: Overview;
  /** Those who can be followed by name, the best first. */
  readonly players: readonly Player[];
  readonly reel: Reel;
  readonly timeline: Timeline;
  readonly #steps: readonly Step[];
  /** Those whose every step is here. Null for everyone. */
  readonly #filmed: readonly string[] | null;

  static async load(
    archive: Archive,
    round: SettledRound,
    followed: string | null,
  ): Promise<Reply<{ footage: Footage }>> {
    const overview = await archive.overview(followed);
    if (!overview.ok) return overview;
    const crowd = overview.steps > MOST_STEPS && overview.featured.length < round.players;
    const featured = overview.featured.map((player) => player.player_id);
    const filmed = crowd ? [...featured, ...(followed === null ? [] : [followed])] : null;
    const reply = await archive.steps(filmed ?? []);
    if (!reply.ok) return reply;
    return { ok: true, footage: new Footage(round, overview, reply.steps, filmed) };
  }

  constructor(
    round: SettledRound,
    overview: Overview,
    steps: readonly Step[],
    filmed: readonly string[] | null,
  ) {
    const { starts_at, ends_at, results } = round;
    const duration = Math.min(overview.closed_at, ends_at ?? Infinity) - starts_at;
    const all = [...steps, ...overview.highlights.map(({ step }) => step)];
    this.#steps = distinct(all, (step) => step.index).sort((a, b) => a.index - b.index);
    this.#filmed = filmed;
    this.round = round;
    this.overview = overview;
    this.players = distinct<Player>([...results, ...overview.featured, ...all], (p) => p.player_id);
    this.reel = new Reel(this.#steps, starts_at, duration);
    this.timeline = new Timeline(this.reel, ends_at === null);
  }

  get whole(): boolean {
    return this.#filmed === null;
  }

  /** The same, with this player's steps too. */
  async including(archive: Archive, playerId: string): Promise<Reply<{ footage: Footage }>> {
    if (!this.#filmed || this.#filmed.includes(playerId)) return { ok: true, footage: this };
    const more = await archive.steps([playerId]);
    if (!more.ok) return more;
    const [steps, filmed] = [this.#steps.concat(more.steps), this.#filmed.concat(playerId)];
    return { ok: true, footage: new Footage(this.round, this.overview, steps, filmed) };
  }

  /** The server knows the count as one instant, which the reel reaches after its last strike. */
  serverTime(time: number): number {
    const { closed_at } = this.overview;
    if (time >= this.reel.length) return closed_at;
    return Math.min(this.round.starts_at + Math.floor(time), closed_at - 1);
  }

  player(playerId: string | null): Player | null {
    return this.players.find((player) => player.player_id === playerId) ?? null;
  }
}

function distinct<T>(items: readonly T[], identity: (item: T) => unknown): T[] {
  return [...new Map(items.map((item) => [identity(item), item])).values()];
}
