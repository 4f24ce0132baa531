export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const addMs = (date: Date, ms: number): Date => new Date(date.getTime() + ms);

/** The calendar day in a time zone, as YYYY-MM-DD. */
export function localDay(date: Date, timeZone: string): string {
  const format = new Intl.DateTimeFormat("en", {
    timeZone,
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  });
  const parts = new Map(format.formatToParts(date).map((part) => [part.type, part.value]));
  return `${parts.get("year")}-${parts.get("month")}-${parts.get("day")}`;
}

export function isTimeZone(timeZone: string): boolean {
  // Newer versions of Node accept an offset such as +01:00, but it would not follow summer time.
  if (/^[+-]/.test(timeZone)) return false;
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

/** The calendar day that comes `count` days after this one. Both are written YYYY-MM-DD. */
export const addDays = (day: string, count: number): string =>
  addMs(new Date(day), count * DAY_MS)
    .toISOString()
    .slice(0, 10);

/** The `count` calendar days that end with `last`, oldest first. */
export const daysUpTo = (last: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => addDays(last, index - count + 1));

/** The format in which pages write an instant. All readers see the config's time zone. */
export const dateAndTimeIn = (timeZone: string) =>
  ({ dateStyle: "medium", timeStyle: "short", timeZone }) as const;
