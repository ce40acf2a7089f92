import { hue } from "../players/avatar-and-name";
import type { Player } from "../server/protocol";
import { svg } from "../ui/dom";
import { framesOf } from "./frames";
import type { ReplayData } from "./replay-data";

/**
 * Plots the scores over time, in a unit square that is stretched to fit. The last player is on top.
 */
export function scoreCurves(
  { sequence, timeline }: ReplayData,
  players: readonly Player[],
  followed: string | null,
): { drawing: SVGElement; maxScore: number } {
  const series = players.map((player) => {
    let score = 0;
    const points = framesOf(sequence.frames, player.player_id)
      .filter(({ steps }) => steps[0].points !== 0)
      .map(({ time, steps }) => ({
        x: timeline.fractionAt(time),
        score: (score += steps[0].points),
      }));
    return { player, points };
  });
  const maxScore = Math.max(1, ...series.flatMap(({ points }) => points.map(({ score }) => score)));

  const lines = series.map(({ player, points }) => {
    const stairs = points.map(({ x, score }) => `H${x}V${1 - score / maxScore}`);
    const d = `M0 1${stairs.join("")}H1`;
    const alone = player.player_id === followed || players.length === 1;
    const line = svg(
      "g",
      { class: alone ? "curve followed" : "curve" },
      alone && svg("path", { class: "curve-area", d: `${d}V1z` }),
      svg("path", { d }),
    );
    line.style.setProperty("--hue", String(hue(player)));
    return line;
  });
  const frame = { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" };
  return { drawing: svg("svg", frame, ...lines), maxScore };
}
