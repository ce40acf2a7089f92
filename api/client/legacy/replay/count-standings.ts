import { rank } from "../game/standings";
import type { Player, Standing, Step } from "../server/protocol";
import { type Frame, isExclusion } from "./frames";

/**
 * The standings after these frames. As on the server, a tie lists first who got the score first.
 */
export function countStandings(players: readonly Player[], frames: readonly Frame[]): Standing[] {
  const sheets = new Map(
    players.map((player) => [player.player_id, { player, score: 0, words: [] as Step[] }]),
  );
  for (const step of frames.flatMap((frame) => frame.steps)) {
    const sheet = sheets.get(step.player_id);
    if (!sheet) continue;
    sheet.score += step.points;
    if (step.verdict === "accepted") sheet.words.push(step);
    if (step.verdict === "cancelled") sheet.words = sheet.words.filter((w) => w.key !== step.key);
    if (isExclusion(step.verdict)) sheets.delete(step.player_id);
  }
  const reached = ({ words }: { words: Step[] }) => words.at(-1)?.index ?? 0;
  const inOrder = [...sheets.values()].sort((a, b) => reached(a) - reached(b));
  return rank(
    inOrder.map(({ player, score }) => ({ ...player, score })),
    ({ score }) => score,
  );
}
