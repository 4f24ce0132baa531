import { useFormatter } from "next-intl";

/** Beyond this many days, a month can appear twice, so dates give their year. */
const MOST_DAYS_WITHOUT_YEAR = 300;

/** Returns a function that names the day at an index of `days`, which are written YYYY-MM-DD. */
export function useDayName(days: readonly string[]) {
  const format = useFormatter();
  const year = days.length > MOST_DAYS_WITHOUT_YEAR ? "numeric" : undefined;
  return (index: number) =>
    format.dateTime(new Date(days[index] ?? 0), {
      ...{ day: "numeric", month: "short", timeZone: "UTC" },
      ...(year && { year }),
    });
}
