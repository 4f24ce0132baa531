import { and, inArray, sql } from "drizzle-orm";
import { assetIdsOf, assets } from "@/lib/core/ledger/tables";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import { marketOf, type Market } from "@/lib/platform/base/markets";
import type { Context } from "@/lib/platform/db/context";
import { salesFigures } from "./sales-figures";
import type { Scope } from "./scope";

const MAX_PRICED = 500;

/**
 * The items for a module's price table. Its assets are too many to list, so these are the ones that
 * were sold most often in the last 30 days.
 */
export async function latelySold(
  context: Pick<Context, "db" | "now">,
  {
    market,
    currency,
    assetTest,
  }: Pick<Scope, "assetTest"> & { market: Market; currency: Currency },
): Promise<Asset[]> {
  const sold = [...(await salesFigures.read(context)).values()]
    .filter((one) => one.currency === currency && marketOf(one.asset) === market)
    .sort((a, b) => b.sales - a.sales || (a.asset < b.asset ? -1 : 1))
    .map(({ asset }) => asset);
  if (!assetTest) return sold.slice(0, MAX_PRICED);
  const rows = await context.db
    .select({ name: assets.name })
    .from(assets)
    .where(and(inArray(assets.id, assetIdsOf(sold)), assetTest(sql`assets.id`)));
  const matching = new Set(rows.map(({ name }) => name));
  return sold.filter((asset) => matching.has(asset)).slice(0, MAX_PRICED);
}
