import { and, count, eq, gt, inArray, not, sql } from "drizzle-orm";
import { currenciesOf, listings, players, type Visit } from "@/module-kit/site";
import { goodsItems } from "../tables";

/** How many listings can be bought now in each category, among one group's goods. */
export async function countByCategory({ context, catalog }: Visit, group: string) {
  const rows = await context.db
    .select({ category: goodsItems.category, open: count() })
    .from(listings)
    .innerJoin(goodsItems, eq(goodsItems.assetId, listings.assetId))
    .innerJoin(players, eq(players.uuid, listings.player))
    .where(
      and(
        sql`${listings.state} = 'open'`,
        gt(listings.expiresAt, context.now()),
        inArray(listings.currency, currenciesOf(catalog)),
        eq(goodsItems.group, group),
        not(players.frozen),
      ),
    )
    .groupBy(goodsItems.category);
  return new Map(rows.map(({ category, open }) => [category, open]));
}
