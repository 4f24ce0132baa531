import { sql } from "drizzle-orm";
import type { Audit } from "@/lib/core/ledger/audits";

export const gameAgainstWithdrawals: Audit = sql`
  select format('The game holds %s %s, but %s are withdrawn and not deposited back.',
    coalesce(held, 0), name, coalesce(still_out, 0)) as fault
  from (select asset_id, sum(amount) as held from balances where place = 'game' group by asset_id) as game
  full join (select asset_id, sum(amount - returned) as still_out from withdrawals group by asset_id)
    as withdrawn using (asset_id)
  join assets on assets.id = asset_id
  where coalesce(held, 0) <> coalesce(still_out, 0)`;
