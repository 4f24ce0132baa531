import { and, eq, lt, sql } from "drizzle-orm";
import type { Asset } from "@/module-kit/shared";
import { assets, type Db } from "@/module-kit/site";
import { goodsDeposits } from "../tables";

// A player owes copies to a doubted deposit if some were out of reach at the rollback. Those may come
// back to the vault, so no copy of that item leaves it, by a deal or a claim, until staff decide.

const { state, held, amount, player, assetId } = goodsDeposits;
const isShort = and(sql`${state} = 'doubted'`, lt(held, amount));

export async function assetsOwed(db: Db, uuid: string): Promise<Asset[]> {
  const rows = await db
    .select({ asset: assets.name })
    .from(goodsDeposits)
    .innerJoin(assets, eq(assets.id, assetId))
    .where(and(isShort, eq(player, uuid)));
  return rows.map(({ asset }) => asset);
}

/** True for a row of `deliveries` whose player owes copies of its item. */
export const IS_OWED = sql<boolean>`exists (select from ${goodsDeposits}
  where ${isShort} and ${player} = deliveries.player and ${assetId} = deliveries.asset_id)`;
