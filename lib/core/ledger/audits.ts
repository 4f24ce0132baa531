import { sql, type SQL } from "drizzle-orm";

/** A query that gives one English sentence, as `fault`, for each thing that it finds wrong. */
export type Audit = SQL;

export const unbalancedOperations: Audit = sql`
  select format('Operation %s does not balance: %s is off by %s.', operation_id, name, sum(amount))
    as fault
  from ledger_entries join assets on assets.id = asset_id
  group by operation_id, name having sum(amount) <> 0`;

export const balancesAgainstEntries: Audit = sql`
  select format('The %s of %s holds %s %s, but its entries add up to %s.',
    place, player, coalesce(balances.amount, 0), name, coalesce(total, 0)) as fault
  from balances
  full join (
    select player, place, asset_id, sum(amount) as total
    from ledger_entries where player is not null group by player, place, asset_id
  ) as summed using (player, place, asset_id)
  join assets on assets.id = asset_id
  where coalesce(balances.amount, 0) <> coalesce(total, 0)`;
