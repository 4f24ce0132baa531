import { addDays } from "@/lib/platform/base/time";
import type { Booster, Catalog } from "./catalog";
import { eventsOf } from "./event-states";
import { isOnSale, runOf, type SaleWindow } from "./sale-window";

/** What players are told of a booster that is sold for a limited time. The days have a year. */
export type SaleStatus =
  { is: "ending"; day: string } | { is: "starting"; day: string } | { is: "closed" };

/** A booster is sold within its `sale`. One that belongs to an event also needs the event to run. */
export function isSoldOn(catalog: Catalog, booster: Booster, day: string): boolean {
  const events = eventsOf(catalog, booster);
  return (
    isOnSale(booster.sale, day) &&
    (events.length === 0 || events.some(({ active }) => isOnSale(active, day)))
  );
}

const runsFrom = (window: SaleWindow, day: string): SaleWindow[] => {
  const first = runOf(window, day);
  return [first, runOf(window, addDays(first.until, 1))];
};

/** Undefined for a booster that is always sold, or that has no price. */
export function saleStatus(
  catalog: Catalog,
  booster: Booster,
  today: string,
): SaleStatus | undefined {
  const { sale, price, money_price, show_sale_start } = booster;
  const windows = [sale ?? [], eventsOf(catalog, booster).map(({ active }) => active)].flat();
  if (windows.length === 0 || price + money_price === 0) return undefined;
  const isSold = (day: string) => isSoldOn(catalog, booster, day);
  // The sale can only start or end on a day when one of the windows does.
  const runs = windows.flatMap((window) => runsFrom(window, today));
  const firstOf = (days: string[]) => days.filter((day) => day >= today).sort()[0];
  if (isSold(today)) {
    const day = firstOf(runs.map(({ until }) => until).filter((last) => !isSold(addDays(last, 1))));
    return day ? { is: "ending", day } : undefined;
  }
  const day = show_sale_start && firstOf(runs.map(({ from }) => from).filter(isSold));
  return day ? { is: "starting", day } : { is: "closed" };
}
