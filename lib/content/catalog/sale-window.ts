/** The days of a booster's `sale`, or those on which an event is `active`. */
export interface SaleWindow {
  from: string;
  until: string;
}

const A_LEAP_YEAR = "2024";

export const isYearly = (day: string): boolean => day.length === "MM-DD".length;

/** Turns a sale day into a date. A yearly day (MM-DD) is put in a leap year, to allow 02-29. */
export const saleDate = (day: string): Date =>
  new Date(`${isYearly(day) ? `${A_LEAP_YEAR}-${day}` : day}T00:00:00Z`);

export function isSaleDay(day: string): boolean {
  if (!/^(\d{4}-)?\d{2}-\d{2}$/.test(day)) return false;
  const date = saleDate(day);
  return !Number.isNaN(date.getTime()) && date.toISOString().slice(0, 10).endsWith(day);
}

/** Both ends are included, and a yearly window may run over 31 December. */
export function isOnSale(window: SaleWindow | undefined, localDay: string): boolean {
  if (!window) return true;
  const { from, until } = window;
  const day = isYearly(from) ? localDay.slice(5) : localDay;
  return from <= until ? from <= day && day <= until : day >= from || day <= until;
}

/** 29 February comes back within eight years. */
const YEARS_SEARCHED = 10;

/**
 * The run of the window that includes `localDay`, or else its next run, with years in both days. A
 * dated window has a single run, which is returned even if it is over.
 */
export function runOf(window: SaleWindow, localDay: string): SaleWindow {
  if (!isYearly(window.from)) return window;
  const lastYear = Number(localDay.slice(0, 4)) - 1;
  const runs = Array.from({ length: YEARS_SEARCHED }, (_, index) => {
    const year = lastYear + index;
    const endYear = window.from <= window.until ? year : year + 1;
    const [from, until] = [`${year}-${window.from}`, `${endYear}-${window.until}`];
    // In a year with no 29 February, a run starts the day after it, or ends the day before it.
    return {
      from: isSaleDay(from) ? from : `${year}-03-01`,
      until: isSaleDay(until) ? until : `${endYear}-02-28`,
    };
  });
  return runs.find(({ from, until }) => from <= until && localDay <= until) ?? window;
}

/** How a page or a menu writes a `saleDate`. */
export const SALE_DAY_FORMAT = { dateStyle: "long", timeZone: "UTC" } as const;
