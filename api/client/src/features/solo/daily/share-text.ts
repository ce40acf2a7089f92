import { roundTitle } from "../../../game/modes";
import { count, ordinal } from "../../../game/french/numbers";

export interface DailyResult {
  readonly day: string;
  readonly score: number;
  /** What each word was worth, in the order they were found. */
  readonly points: readonly number[];
  readonly rank: number;
  readonly players: number;
  readonly streak: number;
}

const SQUARES: Partial<Record<number, string>> = { 1: "⬜", 2: "🟨", 3: "🟧", 5: "🟥", 11: "🟪" };
const SQUARES_PER_ROW = 10;
const MAX_SQUARES = 40;

/**
 * The daily result as a text to share. It holds no letter and no word, so it can't spoil the grid.
 */
export function shareText(
  { day, score, points, rank, players, streak }: DailyResult,
  url: string,
): string {
  const squares = points.slice(0, MAX_SQUARES).map((worth) => SQUARES[worth] ?? "⬜");
  if (points.length > MAX_SQUARES) squares.push(`+${points.length - MAX_SQUARES}`);
  const rows = Array.from({ length: Math.ceil(squares.length / SQUARES_PER_ROW) }, (_, row) =>
    squares.slice(row * SQUARES_PER_ROW, (row + 1) * SQUARES_PER_ROW).join(""),
  );
  const place = players > 1 ? ` · ${ordinal(rank)} sur ${players}` : "";
  return [
    `Chasse aux mots · ${roundTitle("daily", day)}`,
    `${count(score, "point")} · ${count(points.length, "mot")}${place}`,
    ...rows,
    ...(streak > 1 ? [`🔥 ${count(streak, "jour")} de suite`] : []),
    url,
  ].join("\n");
}
