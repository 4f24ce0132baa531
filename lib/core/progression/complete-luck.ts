import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { findOpenable } from "@/lib/content/catalog/catalog";
import { jobTurn, type Turn } from "@/lib/core/ledger/command";
import { assetIdsOf } from "@/lib/core/ledger/tables";
import { cardAsset, type Asset } from "@/lib/platform/base/asset";
import type { Context } from "@/lib/platform/db/context";
import { int8, queryRows } from "@/lib/platform/db/raw";
import { siteValues } from "@/lib/platform/db/tables";
import type { Tally } from "./activities";
import { addTallies } from "./counters";
import { luckTallies } from "./luck";

function secretPulls({ tx, catalog }: Turn, lastOperation: string) {
  const secrets = [...catalog.cards.values()]
    .filter((card) => card.secret)
    .flatMap(({ id }) => [cardAsset(id, false), cardAsset(id, true)]);
  const asset = z.custom<Asset>();
  return queryRows(
    tx,
    z.object({ player: z.string(), opened: asset, asset, amount: int8 }),
    sql`
      select gain.player, (select name from assets where id = spent.asset_id) as opened,
        (select name from assets where id = gain.asset_id) as asset, sum(gain.amount)::bigint as amount
      from ledger_entries as gain
      join ledger_operations on id = gain.operation_id and kind = 'opening'
      join ledger_entries as spent
        on spent.operation_id = gain.operation_id and spent.place = 'vault' and spent.amount < 0
      where gain.asset_id in ${assetIdsOf(secrets)} and gain.place = 'vault'
        and gain.operation_id <= ${lastOperation}::bigint
      group by gain.player, spent.asset_id, gain.asset_id`,
  );
}

/**
 * The luck counters stored by release 0.1.0 leave out secret cards, and the missing count reveals
 * them. This adds those cards once, to both the pulled and the expected counters, so that nobody's
 * luck changes.
 */
export const completeLuck = (context: Context): Promise<void> =>
  jobTurn(context, async (turn) => {
    const [due] = await turn.tx
      .delete(siteValues)
      .where(eq(siteValues.name, "luck_to_complete"))
      .returning();
    if (!due) return;
    const tallies = (await secretPulls(turn, due.value)).flatMap(({ player, opened, ...drawn }) => {
      const pool = findOpenable(turn.catalog, opened)?.pool;
      const counted = pool ? luckTallies(turn.catalog, pool, 0, [drawn]) : [];
      return counted.flatMap(([counter, added]): Tally[] => [
        [player, counter, added],
        [player, counter.replace("pulled:", "expected:"), added],
      ]);
    });
    await addTallies(turn, tallies);
  });
