import type { Companion } from "../play/extension";
import { LeaderboardPanel } from "../play/leaderboard";
import { Archive, type Ghost } from "../server/replays";
import { isPassing, RETRY_MS } from "../server/reply";
import type { Table } from "../solo/solo-session";
import { runnerLine } from "./race-line";
import { field } from "./race-standings";

const TICK_MS = 200;

/** The live leaderboard of a ghost race. It follows the server's clock, so a reload loses nothing. */
export function race({ round, me, clock, until }: Table): Companion {
  const leaderboard = new LeaderboardPanel(until, "Face aux fantômes", runnerLine);
  let ghosts: readonly Ghost[] = [];
  let score = 0;
  let shown = "";

  function draw(): void {
    const { rows, own } = field(ghosts, { ...me, score }, clock.now() - round.starts_at);
    const scores = rows.map((row) => row.score).join();
    if (scores !== shown) leaderboard.show(rows, own);
    shown = scores;
  }

  async function summon(): Promise<void> {
    const reply = await new Archive(round.round_id, null).ghosts();
    if (reply.ok) ({ ghosts } = reply);
    else if (isPassing(reply.error) && !until.aborted) setTimeout(() => void summon(), RETRY_MS);
  }

  void summon();
  const ticker = setInterval(draw, TICK_MS);
  until.addEventListener("abort", () => clearInterval(ticker));
  return {
    panel: leaderboard.element,
    credit(_, total) {
      score = total;
      draw();
    },
  };
}
