import { eq, sql, type SQL } from "drizzle-orm";
import type { Tx } from "@/lib/platform/db/database";
import { countPlayers } from "./count-players";
import { isOn, type LocalDay } from "./days";
import { flowsWhere } from "./flows";
import { priceChange } from "./price-change";
import { dailyDrops, dailyFlows, dailyTotals } from "./tables";

/** Replaces a day's totals. Nothing is added to an earlier count, so counting twice is harmless. */
export async function countDay(tx: Tx, on: LocalDay): Promise<void> {
  const { day } = on;
  const isOnDay = isOn(sql`created_at`, on);
  // Without a range of ids, PostgreSQL may read every entry of the ledger to find a busy day's.
  // Adding 0 keeps it from walking the ids in order to find each end.
  const end = (which: SQL) =>
    sql`(select ${which}(id + 0) from ledger_operations where ${isOnDay})`;
  const isInRange = sql`operation_id between ${end(sql`min`)} and ${end(sql`max`)}`;
  for (const table of [dailyFlows, dailyDrops]) await tx.delete(table).where(eq(table.day, day));
  await tx.execute(sql`
    insert into daily_flows (day, asset_id, kind, created, destroyed)
    ${flowsWhere(sql`${isOnDay} and ${isInRange}`, sql`${day}::text`)}`);
  await tx.execute(sql`
    insert into daily_drops (day, player, drops)
    select ${day}::text, player, count(*) from ledger_operations
    where kind = 'drop' and ${isOnDay} group by player`);
  const totals = {
    ...(await countPlayers(tx, on)),
    dustPrices: await priceChange(tx, on, "dust"),
    moneyPrices: await priceChange(tx, on, "money"),
  };
  await tx
    .update(dailyTotals)
    .set({ ...totals, stale: false })
    .where(eq(dailyTotals.day, day));
}
