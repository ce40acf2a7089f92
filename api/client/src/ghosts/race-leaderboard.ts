import type { PlayExtension } from "../play/extension";
import { LeaderboardPanel } from "../play/leaderboard";
import type { Ghosts } from "../server/protocol";
import { ReplayApi } from "../server/replays";
import { isTransient, RETRY_MS } from "../server/reply";
import type { SoloContext } from "../solo/solo-session";
import { raceLine } from "./race-line";
import { raceStandings } from "./race-standings";

const TICK_MS = 200;

/** The live leaderboard of a ghost race. It follows the server's clock, so a reload loses nothing. */
export function raceLeaderboard({ round, me, clock, signal }: SoloContext): PlayExtension {
  const leaderboard = new LeaderboardPanel(signal, "Face aux fantômes", raceLine);
  let field: Ghosts = { ghosts: [], scores: [] };
  let score = 0;
  let shown = "";

  function draw(): void {
    const { rows, own } = raceStandings(field, { ...me, score }, clock.now() - round.starts_at);
    const latest = JSON.stringify(rows);
    if (latest !== shown) leaderboard.show(rows, own);
    shown = latest;
  }

  async function loadGhosts(): Promise<void> {
    const reply = await new ReplayApi(round.round_id, null).ghosts();
    if (reply.ok) field = reply;
    else if (isTransient(reply.error) && !signal.aborted)
      setTimeout(() => void loadGhosts(), RETRY_MS);
  }

  void loadGhosts();
  const ticker = setInterval(draw, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));
  return {
    panel: leaderboard.element,
    onWordsFound(_, total) {
      score = total;
      draw();
    },
  };
}
