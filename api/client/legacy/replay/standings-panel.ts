import { scoreAt } from "../game/curve";
import { raceStandings } from "../ghosts/race-standings";
import { LeaderboardPanel } from "../play/leaderboard";
import { hue } from "../players/avatar-and-name";
import { standingLine } from "../players/standing-line";
import type { Standing } from "../server/protocol";
import type { ReplayApi } from "../server/replays";
import { RETRY_MS } from "../server/reply";
import { sleep } from "../ui/motion";
import { CoalescedTask } from "./coalesced-task";
import { countStandings } from "./count-standings";
import { countPlayed } from "./frames";
import { haresInReplay } from "./hares";
import type { ReplayData } from "./replay-data";

const ROWS = 10;
/**
 * Each request costs the server a few milliseconds, and two updates a second are enough to watch.
 */
const REQUEST_GAP_MS = 500;

/** A replay's leaderboard. It is computed here if every step is loaded, and fetched otherwise. */
export class StandingsPanel {
  readonly element: HTMLElement;
  readonly #panel: LeaderboardPanel;
  readonly #api: ReplayApi;
  readonly #me: string | null;
  readonly #choose: (playerId: string) => void;
  readonly #request = new CoalescedTask(() => this.#fetch());
  #followed: string | null = null;
  /**
   * What is shown: a number of frames if every step is loaded, or else a time on the server's
   * clock.
   */
  #position = -1;
  #shown = "";

  constructor(
    api: ReplayApi,
    me: string | null,
    choose: (playerId: string) => void,
    signal: AbortSignal,
  ) {
    this.#api = api;
    this.#me = me;
    this.#choose = choose;
    this.#panel = new LeaderboardPanel(signal, "Classement", (row, among) =>
      this.#line(row, among),
    );
    this.element = this.#panel.element;
  }

  show(data: ReplayData, time: number, followed: string | null): void {
    const { complete, sequence, players, otherAttempts } = data;
    const position = complete ? countPlayed(sequence.frames, time) : data.serverTime(time);
    const elapsed = time < sequence.length ? time : Infinity;
    const hares = haresInReplay(data.round, followed).map((hare) => ({
      name: hare.name,
      score: scoreAt(hare, elapsed),
    }));
    const ghosts = otherAttempts?.ghosts.map((ghost) => scoreAt(ghost, elapsed));
    const state = JSON.stringify([position, followed, hares, ghosts]);
    if (state === this.#shown) return;
    this.#shown = state;
    this.#position = position;
    this.#followed = followed;
    if (complete) {
      const counted = countStandings(players, sequence.frames.slice(0, position));
      const [runner] = counted;
      const rows =
        otherAttempts && runner ? raceStandings(otherAttempts, runner, elapsed).rows : counted;
      const pinned = rows.find((row) => row.player_id === (followed ?? this.#me));
      this.#panel.show(rows.slice(0, ROWS), pinned ?? null, hares);
    } else {
      this.#request.run();
    }
  }

  async #fetch(): Promise<void> {
    const reply = await this.#api.standings(this.#position, this.#followed ?? this.#me);
    this.element.classList.toggle("stale", !reply.ok);
    if (reply.ok) this.#panel.show(reply.top, reply.followed[0] ?? null);
    else this.#request.run();
    await sleep(reply.ok ? REQUEST_GAP_MS : RETRY_MS);
  }

  #line(row: Standing, among: readonly Standing[]): HTMLElement {
    const line = standingLine(row, among, row.player_id === this.#me);
    line.classList.toggle("followed", row.player_id === this.#followed);
    line.style.setProperty("--hue", String(hue(row)));
    line.style.setProperty("--share", String(row.score / Math.max(1, among[0]?.score ?? 0)));
    // Not `click`, because a row may be redrawn between the press and the release.
    line.addEventListener("pointerup", ({ button }) => {
      if (button === 0) this.#choose(row.player_id);
    });
    return line;
  }
}
