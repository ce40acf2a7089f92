// Formats numbers and times for the ops pages: in English, and in the browser's time zone.
const LOCALE = "en-GB";

const UNITS = [
  { name: "ms", size: 1, upTo: 999.5 },
  { name: "s", size: 1000, upTo: 120 },
  { name: "min", size: 60_000, upTo: 120 },
  { name: "h", size: 3_600_000, upTo: 48 },
] as const;
const DAYS = { name: "days", size: 86_400_000 };

/** Two significant digits, or all those of the whole part. */
export function formatNumber(value: number): string {
  const digits = value < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 };
  return value.toLocaleString(LOCALE, digits);
}

export function count(value: number, noun: string): string {
  return `${formatNumber(value)} ${noun}${value === 1 ? "" : "s"}`;
}

export function duration(ms: number): string {
  const { name, size } = UNITS.find(({ size, upTo }) => ms / size < upTo) ?? DAYS;
  return `${formatNumber(ms / size)}\u00a0${name}`;
}

/** In whole seconds, so that a live page does not flicker with decimals. */
export function age(since: number, now: number): string {
  const seconds = Math.floor((now - since) / 1000);
  return seconds < 1 ? "<\u00a01\u00a0s" : duration(seconds * 1000);
}

export function gibibytes(bytes: number): string {
  return `${formatNumber(bytes / 2 ** 30)}\u00a0GiB`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function timeFormatter(parts: Intl.DateTimeFormatOptions): (at: number) => string {
  const formatter = new Intl.DateTimeFormat(LOCALE, parts);
  return (at) => formatter.format(at);
}

const TO_THE_SECOND = { hour: "2-digit", minute: "2-digit", second: "2-digit" } as const;

export const weekday = timeFormatter({ weekday: "short" });
export const day = timeFormatter({ dateStyle: "medium" });
export const timeToMinute = timeFormatter({ timeStyle: "short" });
export const timeToSecond = timeFormatter(TO_THE_SECOND);
export const timeToMillisecond = timeFormatter({ ...TO_THE_SECOND, fractionalSecondDigits: 3 });
export const dateAndTime = timeFormatter({
  day: "numeric",
  month: "short",
  year: "numeric",
  ...TO_THE_SECOND,
});
