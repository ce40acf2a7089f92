/** « 0 point », « 1 point », « 2 points »: French counts zero as singular. */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("fr")} ${plural(amount, noun)}`;
}

export function plural(amount: number, noun: string): string {
  return amount < 2 ? noun : `${noun}s`;
}

export function ordinal(rank: number): string {
  return rank === 1 ? "1er" : `${rank}e`;
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
