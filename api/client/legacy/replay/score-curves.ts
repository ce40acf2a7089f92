import { hareHue } from "../hares/face";
import { hue } from "../players/avatar-and-name";
import type { Player } from "../server/protocol";
import { svg } from "../ui/dom";
import { framesOf } from "./frames";
import { haresInReplay } from "./hares";
import type { ReplayData } from "./replay-data";

/**
 * Plots the scores over time, in a unit square that is stretched to fit. The last player is on top.
 * Hares, and the other attempts at a challenge, are dashed.
 */
export function scoreCurves(
  { round, otherAttempts, sequence, timeline }: ReplayData,
  players: readonly Player[],
  followed: string | null,
): { drawing: SVGElement; maxScore: number } {
  const recorded = [
    ...haresInReplay(round, followed).map(({ name, curve }) => ({ colour: hareHue(name), curve })),
    ...(otherAttempts?.ghosts ?? []).map((ghost) => ({ colour: hue(ghost), curve: ghost.curve })),
  ].map(({ colour, curve }) => ({
    kind: "recorded",
    colour,
    points: curve
      .filter(([at]) => at <= sequence.length)
      .map(([at, score]) => ({ x: timeline.fractionAt(at), score })),
  }));
  const played = players.map((player) => {
    let score = 0;
    const points = framesOf(sequence.frames, player.player_id)
      .filter(({ steps }) => steps[0].points !== 0)
      .map(({ time, steps }) => ({
        x: timeline.fractionAt(time),
        score: (score += steps[0].points),
      }));
    const alone = player.player_id === followed || players.length === 1;
    return { kind: alone ? "followed" : "", colour: hue(player), points };
  });
  const series = [...recorded, ...played];
  const maxScore = Math.max(1, ...series.flatMap(({ points }) => points.map(({ score }) => score)));

  const lines = series.map(({ kind, colour, points }) => {
    const stairs = points.map(({ x, score }) => `H${x}V${1 - score / maxScore}`);
    const d = `M0 1${stairs.join("")}H1`;
    const line = svg(
      "g",
      { class: `curve ${kind}` },
      kind === "followed" && svg("path", { class: "curve-area", d: `${d}V1z` }),
      svg("path", { d }),
    );
    line.style.setProperty("--hue", String(colour));
    return line;
  });
  const frame = { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" };
  return { drawing: svg("svg", frame, ...lines), maxScore };
}
