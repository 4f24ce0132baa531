import { sql, type SQL } from "drizzle-orm";

/**
 * What the chosen entries of the ledger created and destroyed, by asset, kind and `day`, which is an
 * expression that may use `created_at`. Entries are netted per operation, since a reversal passes
 * through two source accounts.
 */
export const flowsWhere = (chosen: SQL, day: SQL): SQL => sql`
  select ${day} as day, asset_id, kind,
    sum(greatest(gained, 0))::float8 as created, sum(greatest(-gained, 0))::float8 as destroyed
  from (
    select created_at, asset_id, kind, -sum(amount) as gained
    from ledger_operations join ledger_entries on operation_id = ledger_operations.id
    where ledger_entries.player is null and ${chosen}
    group by ledger_operations.id, asset_id
  ) as netted
  where gained <> 0 group by 1, 2, 3`;
