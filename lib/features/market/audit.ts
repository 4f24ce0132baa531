import { sql } from "drizzle-orm";
import type { Audit } from "@/lib/core/ledger/audits";
import { escrowHolds } from "./escrow-holds";

export const escrowAgainstOffers: Audit = sql`
  select format('The escrow of %s holds %s %s, but their open offers need %s.',
    player, coalesce(held, 0), name, coalesce(needed, 0)) as fault
  from (select player, asset_id, amount as held from balances where place = 'escrow') as escrow
  full join (
    select player, asset_id, sum(amount) as needed from (${escrowHolds}) as holds
    group by player, asset_id
  ) as open_offers using (player, asset_id)
  join assets on assets.id = asset_id
  where coalesce(held, 0) <> coalesce(needed, 0)`;
