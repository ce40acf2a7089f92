import { occasion } from "../french/modes";
import { count, ordinal } from "../french/numbers";

export interface Feat {
  readonly day: string;
  readonly score: number;
  /** What each word was worth, in the order they were found. */
  readonly points: readonly number[];
  readonly rank: number;
  readonly players: number;
  readonly streak: number;
}

const SQUARES: Partial<Record<number, string>> = { 1: "⬜", 2: "🟨", 3: "🟧", 5: "🟥", 11: "🟪" };
const A_ROW = 10;
const MOST_SQUARES = 40;

/** A result to post anywhere. It is made without the grid or the words, so it can't spoil them. */
export function boast({ day, score, points, rank, players, streak }: Feat, link: string): string {
  const squares = points.slice(0, MOST_SQUARES).map((worth) => SQUARES[worth] ?? "⬜");
  if (points.length > MOST_SQUARES) squares.push(`+${points.length - MOST_SQUARES}`);
  const rows = Array.from({ length: Math.ceil(squares.length / A_ROW) }, (_, row) =>
    squares.slice(row * A_ROW, (row + 1) * A_ROW).join(""),
  );
  const place = players > 1 ? ` · ${ordinal(rank)} sur ${players}` : "";
  return [
    `Chasse aux mots · ${occasion("daily", day)}`,
    `${count(score, "point")} · ${count(points.length, "mot")}${place}`,
    ...rows,
    ...(streak > 1 ? [`🔥 ${count(streak, "jour")} de suite`] : []),
    link,
  ].join("\n");
}
