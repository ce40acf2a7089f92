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

/** « 1:05 », or « 2:01:05 » past an hour. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  if (seconds < 3600) return minutesAndSeconds(seconds);
  return `${Math.floor(seconds / 3600)}:${minutesAndSeconds(seconds % 3600).padStart(5, "0")}`;
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** « +12 », « −3 », « ±0 » */
export function signed(amount: number): string {
  return (amount === 0 ? "±" : amount > 0 ? "+" : "−") + Math.abs(amount).toLocaleString("fr");
}
