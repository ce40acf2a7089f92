import { LeaderboardPanel } from "../play/leaderboard";
import { hue } from "../players/avatar-and-name";
import { standingLine } from "../players/standing-line";
import type { Standing } from "../server/protocol";
import type { Archive } from "../server/replays";
import { RETRY_MS } from "../server/reply";
import { pause } from "../ui/motion";
import { Relay } from "./coalesced-task";
import { tally } from "./count-standings";
import { playedBy } from "./frames";
import type { Footage } from "./replay-data";

const ROWS = 10;
/** A crowd's standings cost the server a few milliseconds each, and the eye asks for no more. */
const REST_MS = 500;

/** The leaderboard at any time: counted here from a whole round, and else asked of the server. */
export class Standings {
  readonly element: HTMLElement;
  readonly #panel: LeaderboardPanel;
  readonly #archive: Archive;
  readonly #me: string | null;
  readonly #choose: (playerId: string) => void;
  readonly #relay = new Relay(() => this.#ask());
  #followed: string | null = null;
  /** In a whole round a number of beats, and in a crowd a time on the server's clock. */
  #instant = -1;

  constructor(
    archive: Archive,
    me: string | null,
    choose: (playerId: string) => void,
    until: AbortSignal,
  ) {
    this.#archive = archive;
    this.#me = me;
    this.#choose = choose;
    this.#panel = new LeaderboardPanel(until, "Classement", (row, among) => this.#line(row, among));
    this.element = this.#panel.element;
  }

  show(footage: Footage, time: number, followed: string | null): void {
    const { whole, reel, players } = footage;
    const instant = whole ? playedBy(reel.beats, time) : footage.serverTime(time);
    if (instant === this.#instant && followed === this.#followed) return;
    this.#instant = instant;
    this.#followed = followed;
    if (whole) {
      const rows = tally(players, reel.beats.slice(0, instant));
      const pinned = rows.find((row) => row.player_id === (followed ?? this.#me));
      this.#panel.show(rows.slice(0, ROWS), pinned ?? null);
    } else {
      this.#relay.run();
    }
  }

  async #ask(): Promise<void> {
    const reply = await this.#archive.standings(this.#instant, this.#followed ?? this.#me);
    this.element.classList.toggle("stale", !reply.ok);
    if (reply.ok) this.#panel.show(reply.top, reply.followed[0] ?? null);
    else this.#relay.run();
    await pause(reply.ok ? REST_MS : RETRY_MS);
  }

  #line(row: Standing, among: readonly Standing[]): HTMLElement {
    const line = standingLine(row, among, row.player_id === this.#me);
    line.classList.toggle("followed", row.player_id === this.#followed);
    line.style.setProperty("--hue", String(hue(row)));
    line.style.setProperty("--share", String(row.score / Math.max(1, among[0]?.score ?? 0)));
    // Not a click: a row may be drawn anew between the press and the release.
    line.addEventListener("pointerup", ({ button }) => {
      if (button === 0) this.#choose(row.player_id);
    });
    return line;
  }
}
