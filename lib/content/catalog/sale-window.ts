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
