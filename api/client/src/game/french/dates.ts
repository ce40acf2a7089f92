function firstAsOrdinal(date: string): string {
  return date.replace(/\b1(?= )/, "1er");
}

/** A calendar day is written `2026-03-01`, and is the same day in every time zone. */
function formatDay(day: string, parts: Intl.DateTimeFormatOptions): string {
  const format = new Intl.DateTimeFormat("fr", { ...parts, timeZone: "UTC" });
  return firstAsOrdinal(format.format(new Date(day)));
}

/** The calendar day in Paris at a time, or some days after that one. */
export function dayInParis(at: number, daysLater = 0): string {
  // Swedish dates are written year first.
  const day = new Date(new Date(at).toLocaleDateString("sv", { timeZone: "Europe/Paris" }));
  day.setUTCDate(day.getUTCDate() + daysLater);
  return day.toISOString().slice(0, 10);
}

/** « 1er mars » */
export function dayAndMonth(day: string): string {
  return formatDay(day, { day: "numeric", month: "long" });
}

/** « dimanche 1er mars 2026 » */
export function fullDay(day: string): string {
  return formatDay(day, { dateStyle: "full" });
}

/** « 1er mars 2026 à 18:05 », in the player's time zone. */
export function dateAndTime(at: number): string {
  return firstAsOrdinal(
    new Date(at).toLocaleString("fr", { dateStyle: "long", timeStyle: "short" }),
  );
}

const hourOf = (at: number, zone: Intl.DateTimeFormatOptions = {}) =>
  new Date(at).toLocaleString("fr", { timeStyle: "short", ...zone });

/** « aujourd’hui à 21:00 », « demain à 21:00 » or « jeudi 1er avril à 21:00 », in the player's time zone. */
export function dayAndTime(at: number, now: number): string {
  const midnight = (time: number) => new Date(time).setHours(0, 0, 0, 0);
  // Rounded, since a day lasts 23 or 25 hours when the clocks change.
  const near = ["aujourd’hui", "demain"][Math.round((midnight(at) - midnight(now)) / 86_400_000)];
  const parts = { weekday: "long", day: "numeric", month: "long" } as const;
  return `${near ?? firstAsOrdinal(new Date(at).toLocaleString("fr", parts))} à ${hourOf(at)}`;
}

/** « 21:30 à Paris », or nothing if the player's clock says the same. */
export function hourInParis(at: number): string {
  const hour = hourOf(at, { timeZone: "Europe/Paris" });
  return hour === hourOf(at) ? "" : `${hour} à Paris`;
}

/** « 1er janv. » */
export function shortDate(at: number): string {
  return firstAsOrdinal(new Date(at).toLocaleString("fr", { day: "numeric", month: "short" }));
}

/** « 1er janv., 18:05 » */
export function shortDateAndTime(at: number): string {
  return `${shortDate(at)}, ${hourOf(at)}`;
}

/** « mars 2026 » */
export function monthAndYear(at: number): string {
  return new Date(at).toLocaleString("fr", { month: "long", year: "numeric" });
}

/** The same for a month written `2026-03`. Its middle is in it in every time zone. */
export function monthName(month: string): string {
  return monthAndYear(Date.parse(`${month}-15`));
}

/** « 3 h 05 min 09 s » */
export function timeLeft(seconds: number): string {
  const two = (amount: number) => String(Math.floor(amount) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)} h ${two(seconds / 60)} min ${two(seconds)} s`;
}
