import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Amounts } from "@/lib/core/ledger/queries";
import { CURRENCIES } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { int8 } from "@/lib/platform/db/raw";
import { param, statement } from "@/lib/platform/db/statement";

// One statement, since a bid between two reads would show its maximum as a gap.
const readFunds = statement({
  takes: { player: param.uuid },
  gives: z.object({ currency: z.enum(CURRENCIES), amount: int8 }),
  sql: ({ player }) => sql`
    select currency, sum(amount) as amount from (
      select name as currency, amount from balances join assets on assets.id = asset_id
      where player = ${player} and place = 'vault' and name in ('dust', 'money')
      union all
      select currency, leader_max from auctions where leader = ${player} and state = 'open'
    ) as funds group by currency`,
});

/**
 * A player's dust and money as others may see them: their vault, plus the maxima of the auctions
 * that they lead. The vault alone falls by the maximum at each bid, which would give it away.
 */
export async function shownFunds(db: Db, player: string): Promise<Amounts> {
  const rows = await readFunds(db, { player });
  return new Map(rows.map(({ currency, amount }) => [currency, amount]));
}
