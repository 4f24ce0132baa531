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

/** How much of a currency players hold, and what created and destroyed it over the last 30 days. */
export async function currencyReport(db: Db, catalog: Catalog, now: Date, currency: Currency) {
  const { timezone } = catalog.settings;
  const days = daysUpTo(localDay(now, timezone), DAYS_CHARTED);
  // Entries are netted per operation, since a reversal passes through two source accounts.
  const flows = await queryRows(
    db,
    flowRow,
    sql`
      select ${localDayOf(sql`created_at`, timezone, days)} as day, kind,
        sum(greatest(gained, 0)) as created, sum(greatest(-gained, 0)) as destroyed
      from (
        select created_at, kind, -sum(amount) as gained
        from ledger_operations join ledger_entries on operation_id = ledger_operations.id
        where asset_id = ${assetIdOf(currency)} and ledger_entries.player is null
          and created_at >= ${startOfDay(days[0] ?? "", timezone)}
        group by ledger_operations.id
      ) as netted
      where gained <> 0 group by 1, 2 order by 2`,
  );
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
