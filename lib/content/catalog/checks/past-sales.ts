import { localDay } from "@/lib/platform/base/time";
import type { Catalog } from "../catalog";
import { at, warning, type Finding } from "../finding";
import { isYearly } from "../sale-window";

export function checkPastSales({ boosters, settings }: Catalog, now: Date): Finding[] {
  const today = localDay(now, settings.timezone);
  return [...boosters.values()].flatMap(({ id, sale }) =>
    sale && !isYearly(sale.until) && sale.until < today
      ? at(["boosters", id, "sale", "until"], warning("sale_over", { id, until: sale.until }))
      : [],
  );
}
