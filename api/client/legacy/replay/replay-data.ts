import type { Ghosts, Overview, Player, Step } from "../server/protocol";
import type { ReplayApi } from "../server/replays";
import type { Reply } from "../server/reply";
import type { SettledRound } from "../server/rounds";
import { FrameSequence } from "./frames";
import { Timeline } from "./timeline";

/** Ten pages of the API. For a longer round, only the steps of a few players are loaded. */
const MAX_STEPS = 5000;

/** The steps of a round that the page has loaded, with their frames and timeline. */
export class ReplayData {
  readonly round: SettledRound;
  readonly overview: Overview;
  /** The other attempts at the round's challenge, if it has one. */
  readonly otherAttempts: Ghosts | null;
  /** Those who played, the best first. */
  readonly players: readonly Player[];
  readonly sequence: FrameSequence;
  readonly timeline: Timeline;
  readonly #steps: readonly Step[];
  /** The ids of the players whose steps are all loaded, or null if everyone's are. */
  readonly #loadedPlayers: readonly string[] | null;

  static async load(
    api: ReplayApi,
    round: SettledRound,
    followed: string | null,
  ): Promise<Reply<{ data: ReplayData }>> {
    const overview = await api.overview(followed);
    if (!overview.ok) return overview;
    const tooLarge = overview.steps > MAX_STEPS && overview.featured.length < round.contestants;
    const featured = overview.featured.map((player) => player.player_id);
    const loadedPlayers = tooLarge ? [...featured, ...(followed === null ? [] : [followed])] : null;
    const reply = await api.steps(loadedPlayers ?? []);
    if (!reply.ok) return reply;
    const others = round.challenge ? await api.ghosts() : null;
    if (others?.ok === false) return others;
    return { ok: true, data: new ReplayData(round, overview, reply.steps, loadedPlayers, others) };
  }

  constructor(
    round: SettledRound,
    overview: Overview,
    steps: readonly Step[],
    loadedPlayers: readonly string[] | null,
    otherAttempts: Ghosts | null,
  ) {
    const { starts_at, ends_at, results } = round;
    const duration = Math.min(overview.closed_at, ends_at ?? Infinity) - starts_at;
    const all = [...steps, ...overview.highlights.map(({ step }) => step)];
    this.#steps = distinct(all, (step) => step.index).sort((a, b) => a.index - b.index);
    this.#loadedPlayers = loadedPlayers;
    this.round = round;
    this.overview = overview;
    this.otherAttempts = otherAttempts;
    const silent = new Set(results.filter(({ played }) => !played).map((p) => p.player_id));
    const inTime = all.filter(({ verdict }) => verdict !== "late");
    const named = [...results, ...overview.featured, ...inTime];
    this.players = distinct<Player>(named, (p) => p.player_id).filter(
      (p) => !silent.has(p.player_id),
    );
    this.sequence = new FrameSequence(this.#steps, starts_at, duration);
    this.timeline = new Timeline(this.sequence, ends_at === null);
  }

  get complete(): boolean {
    return this.#loadedPlayers === null;
  }

  /** Returns a copy that also holds this player's steps. */
  async withPlayer(api: ReplayApi, playerId: string): Promise<Reply<{ data: ReplayData }>> {
    if (!this.#loadedPlayers || this.#loadedPlayers.includes(playerId))
      return { ok: true, data: this };
    const more = await api.steps([playerId]);
    if (!more.ok) return more;
    const [steps, loadedPlayers] = [
      this.#steps.concat(more.steps),
      this.#loadedPlayers.concat(playerId),
    ];
    const { round, overview, otherAttempts } = this;
    return { ok: true, data: new ReplayData(round, overview, steps, loadedPlayers, otherAttempts) };
  }

  /**
   * Converts a replay time to the server's clock, where the whole settlement happens at
   * `closed_at`.
   */
  serverTime(time: number): number {
    const { closed_at } = this.overview;
    if (time >= this.sequence.length) return closed_at;
    return Math.min(this.round.starts_at + Math.floor(time), closed_at - 1);
  }

  player(playerId: string | null): Player | null {
    return this.players.find((player) => player.player_id === playerId) ?? null;
  }
}

function distinct<T>(items: readonly T[], identity: (item: T) => unknown): T[] {
  return [...new Map(items.map((item) => [identity(item), item])).values()];
}
