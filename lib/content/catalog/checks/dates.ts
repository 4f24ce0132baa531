import { localDay } from "@/lib/platform/base/time";
import type { Booster, Catalog } from "../catalog";
import { datedEvents, eventsOf } from "../event-states";
import { at, warning, type Finding } from "../finding";
import { isYearly, runOf, type SaleWindow } from "../sale-window";

const isOver = ({ until }: SaleWindow, today: string) => !isYearly(until) && until < today;

function* checkSale(catalog: Catalog, booster: Booster, today: string): Generator<Finding> {
  const { id, sale } = booster;
  if (!sale) return;
  if (isOver(sale, today)) {
    yield at(["boosters", id, "sale", "until"], warning("sale_over", { id, until: sale.until }));
    return;
  }
  const [event, ...others] = eventsOf(catalog, booster);
  if (!event || others.length > 0) return;
  // Two yearly windows are compared in the same year, and a dated one in its own year.
  const eventRun = runOf(event.active, runOf(sale, today).from);
  const saleRun = runOf(sale, eventRun.from);
  if (saleRun.from >= eventRun.from && saleRun.until <= eventRun.until) return;
  const remark = warning("event_booster.sale", { id, group: event.id, ...event.active });
  yield at(["boosters", id, "sale"], remark);
}

/** The checks that depend on today's date. */
export function* checkDates(catalog: Catalog, now: Date): Generator<Finding> {
  const today = localDay(now, catalog.settings.timezone);
  for (const { id, active } of datedEvents(catalog)) {
    if (isOver(active, today))
      yield at(
        ["groups", id, "active", "until"],
        warning("event_over", { id, until: active.until }),
      );
  }
  for (const booster of catalog.boosters.values()) yield* checkSale(catalog, booster, today);
}
