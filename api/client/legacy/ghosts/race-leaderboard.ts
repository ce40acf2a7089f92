import { liveRivals } from "../hares/live-rivals";
import { countPeople } from "../hares/rivals";
import type { PlayExtension } from "../play/extension";
import { LeaderboardPanel } from "../play/leaderboard";
import type { Ghosts } from "../server/protocol";
import { ReplayApi } from "../server/replays";
import { isTransient, RETRY_MS } from "../server/reply";
import type { SoloContext } from "../solo/solo-session";
import { everyTick } from "../ui/every-tick";
import { raceLine } from "./race-line";
import { raceStandings } from "./race-standings";

/** The live leaderboard of a race against recorded runs. It follows the server's clock, so a reload loses nothing. */
export function raceLeaderboard(
  { round, me, clock, rating, signal }: SoloContext,
  title: string,
): PlayExtension {
  const leaderboard = new LeaderboardPanel(signal, title, raceLine);
  const rivals = liveRivals(round, clock, rating ?? null);
  let field: Ghosts = { ghosts: [], scores: [] };
  let score = 0;
  let shown = "";

  function draw(): void {
    const { rows, own } = raceStandings(field, { ...me, score }, clock.now() - round.starts_at);
    const hares = rivals(countPeople({ players: rows.length, top: rows }), score);
    const latest = JSON.stringify([rows, hares]);
    if (latest !== shown) leaderboard.show(rows, own, hares);
    shown = latest;
  }

  async function loadGhosts(): Promise<void> {
    const reply = await new ReplayApi(round.round_id, null).ghosts();
    if (reply.ok) field = reply;
    else if (isTransient(reply.error) && !signal.aborted)
      setTimeout(() => void loadGhosts(), RETRY_MS);
  }

  void loadGhosts();
  everyTick(draw, signal);
  return {
    panel: leaderboard.element,
    onWordsFound(_, total) {
      score = total;
      draw();
    },
  };
}
