import { eq, inArray } from "drizzle-orm";
import { assets } from "@/lib/core/ledger/tables";
import type { Stack } from "@/lib/platform/base/asset";
import { groupBy } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { giveawayStacks } from "./tables";

/** The stacks of these giveaways, under the names that their assets have now. */
export async function loadGiftStacks(db: Db, ids: number[]): Promise<(id: number) => Stack[]> {
  const { giveaway, amount, assetId } = giveawayStacks;
  const rows = await db
    .select({ giveaway, asset: assets.name, amount })
    .from(giveawayStacks)
    .innerJoin(assets, eq(assets.id, assetId))
    .where(inArray(giveaway, ids))
    .orderBy(assets.name);
  const grouped = groupBy(rows, (row) => row.giveaway);
  return (id) => grouped.get(id)?.map(({ asset, amount }) => ({ asset, amount })) ?? [];
}
