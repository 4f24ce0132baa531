import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { operationKindField } from "@/lib/contracts/protocol/operations";
import { assetIdOf } from "@/lib/core/ledger/tables";
import type { Currency } from "@/lib/platform/base/asset";
import { groupBy, sum } from "@/lib/platform/base/lists";
import { daysUpTo, localDay } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { int8, localDayOf, onlyRow, queryRows, startOfDay } from "@/lib/platform/db/raw";
import { flowsWhere } from "./flows";
import { firstOpenDay, readProgress } from "./progress";

const DAYS_CHARTED = 30;

const flowRow = z.object({
  day: z.string(),
  kind: operationKindField,
  created: int8,
  destroyed: int8,
});

const totals = (rows: readonly z.output<typeof flowRow>[]) => ({
  created: sum(rows.map((row) => row.created)),
  destroyed: sum(rows.map((row) => row.destroyed)),
});

/** The days that are closed come from the daily totals, and the others from the ledger itself. */
function readFlows(db: Db, days: string[], timeZone: string, now: Date, currency: Currency) {
  const [first = ""] = days;
  const isCurrency = sql`asset_id = ${assetIdOf(currency)}`;
  // One snapshot, in case the totals start over in between.
  return db.transaction(
    async (tx) => {
      const progress = await readProgress(tx);
      const open = progress?.timeZone === timeZone ? firstOpenDay(progress, now) : null;
      const since = open && open > first ? open : first;
      const live = flowsWhere(
        sql`${isCurrency} and created_at >= ${startOfDay(since, timeZone)}`,
        localDayOf(sql`created_at`, timeZone, days),
      );
      return queryRows(
        tx,
        flowRow,
        sql`
          select day, asset_id, kind, created, destroyed from daily_flows
          where ${isCurrency} and day >= ${first} and day < ${since}
          union all ${live} order by kind`,
      );
    },
    { isolationLevel: "repeatable read" },
  );
}

/** How much of a currency players hold, and what created and destroyed it over the last 30 days. */
export async function currencyReport(db: Db, catalog: Catalog, now: Date, currency: Currency) {
  const { timezone } = catalog.settings;
  const days = daysUpTo(localDay(now, timezone), DAYS_CHARTED);
  const flows = await readFlows(db, days, timezone, now, currency);
  const { held } = onlyRow(
    await queryRows(
      db,
      z.object({ held: int8 }),
      sql`select coalesce(sum(amount), 0) as held from balances where asset_id = ${assetIdOf(currency)}`,
    ),
  );
  return {
    held,
    ...totals(flows),
    days: days.map((day) => ({ day, ...totals(flows.filter((row) => row.day === day)) })),
    kinds: [...groupBy(flows, (row) => row.kind)].map(([kind, rows]) => ({
      kind,
      ...totals(rows),
    })),
  };
}
