import type { Catalog } from "@/lib/content/catalog/catalog";
import { sum } from "@/lib/platform/base/lists";
import { byRarity, type Rarity } from "@/lib/platform/base/rarity";
import { daysUpTo, localDay } from "@/lib/platform/base/time";
import type { Tx } from "@/lib/platform/db/database";
import { DAYS_REPORTED } from "./days";
import * as figures from "./figures";
import { currentRankings } from "./rankings";
import { readChanges, readTotals } from "./read-days";
import type { Report } from "./report";
import { dashboardReports } from "./tables";

/** Turns the daily totals into one report for each period, so that the page only reads a row. */
export async function writeReports(tx: Tx, catalog: Catalog, countedAt: Date): Promise<void> {
  const today = localDay(countedAt, catalog.settings.timezone);
  const days = daysUpTo(today, DAYS_REPORTED);
  const totals = await readTotals(tx, days);
  const changesOf = await readChanges(tx, catalog, days);
  const column = <Name extends keyof (typeof totals)[number]>(name: Name) =>
    totals.map((day) => day[name]);

  for (const [period, rankings] of await currentRankings(tx, countedAt, today)) {
    const stock = (changes: number[]) => figures.levelOf(figures.runningTotals(changes), period);
    function population(rarity: Rarity) {
      const holos = changesOf(`holo ${rarity}`);
      const copies = changesOf(rarity).map((change, index) => change + (holos[index] ?? 0));
      return { ...stock(copies), holos: sum(holos) };
    }
    const report: Report = {
      countedAtMs: countedAt.getTime(),
      days: days.slice(-period),
      active: figures.activePlayers(totals, period),
      newcomers: figures.totalOf(column("newcomers"), period),
      returning: figures.levelOf(figures.returnRates(totals), period),
      returningNewcomers: figures.levelOf(figures.newcomerReturnRates(totals), period),
      opened: figures.totalOf(changesOf("opened"), period),
      circulation: { dust: stock(changesOf("dust")), money: stock(changesOf("money")) },
      prices: {
        dust: figures.priceIndex(column("dustPrices"), period),
        money: figures.priceIndex(column("moneyPrices"), period),
      },
      cards: byRarity(population),
      rankings,
    };
    await tx
      .insert(dashboardReports)
      .values({ days: period, report })
      .onConflictDoUpdate({ target: dashboardReports.days, set: { report } });
  }
}
