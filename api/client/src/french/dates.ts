/** A calendar day is written `2026-03-01`, and is the same day in every time zone. */
function spell(day: string, parts: Intl.DateTimeFormatOptions): string {
  const format = new Intl.DateTimeFormat("fr", { ...parts, timeZone: "UTC" });
  return format.format(new Date(day)).replace(/\b1(?= )/, "1er");
}

/** « 1er mars » */
export function dayAndMonth(day: string): string {
  return spell(day, { day: "numeric", month: "long" });
}
