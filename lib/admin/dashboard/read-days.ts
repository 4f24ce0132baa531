import { gte, sql } from "drizzle-orm";
import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { cardAsset, CURRENCIES, type Currency } from "@/lib/platform/base/asset";
import type { Rarity } from "@/lib/platform/base/rarity";
import type { Db } from "@/lib/platform/db/database";
import { jsonParam, queryRows } from "@/lib/platform/db/raw";
import { dailyTotals } from "./tables";

const EMPTY_DAY = {
  newcomers: 0,
  firstActive: [],
  newcomersBack: [],
  dustPrices: null,
  moneyPrices: null,
};

export async function readTotals(db: Db, days: readonly string[]) {
  const rows = await db
    .select()
    .from(dailyTotals)
    .where(gte(dailyTotals.day, days[0] ?? ""));
  const byDay = new Map(rows.map((row) => [row.day, row]));
  return days.map((day) => byDay.get(day) ?? EMPTY_DAY);
}

export type Stock = Currency | Rarity | `holo ${Rarity}`;

/** The stock that each asset counts in. A card follows the rarity that it has today. */
const stocksOf = ({ cards }: Catalog): { name: string; stock: Stock }[] => [
  ...CURRENCIES.map((name) => ({ name, stock: name })),
  ...[...cards.values()].flatMap(({ id, rarity }) => [
    { name: cardAsset(id, false), stock: rarity },
    { name: cardAsset(id, true), stock: `holo ${rarity}` as const },
  ]),
];

/**
 * Returns a function that gives each day's change in a stock, or the packs and boosters opened. A
 * stock's first day takes in all earlier ones, and its last any that a wrong clock dated later.
 */
export async function readChanges(db: Db, catalog: Catalog, days: readonly string[]) {
  const rows = await queryRows(
    db,
    z.object({ day: z.string(), subject: z.string(), change: z.number() }),
    sql`
      select day, stock as subject, sum(created - destroyed) as change
      from jsonb_to_recordset(${jsonParam(stocksOf(catalog))}) as counted(name text, stock text)
      join assets using (name) join daily_flows on asset_id = assets.id group by 1, 2
      union all
      select day, 'opened', sum(destroyed) from daily_flows where kind = 'opening' group by 1`,
  );
  const places = new Map(days.map((day, index) => [day, index]));
  return (subject: Stock | "opened"): number[] => {
    const changes = days.map(() => 0);
    for (const { day, change } of rows.filter((row) => row.subject === subject)) {
      if (subject === "opened" && !places.has(day)) continue;
      const place = places.get(day) ?? (day < (days[0] ?? "") ? 0 : days.length - 1);
      changes[place] = (changes[place] ?? 0) + change;
    }
    return changes;
  };
}
