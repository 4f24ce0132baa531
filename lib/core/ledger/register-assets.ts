import { eq, sql } from "drizzle-orm";
import type { Asset } from "@/lib/platform/base/asset";
import type { Db, Tx } from "@/lib/platform/db/database";
import { jsonParam } from "@/lib/platform/db/raw";
import { renameValues, type Pairs } from "@/lib/platform/db/rename-values";
import { assets } from "./tables";

/**
 * Adds the assets that are new. None is ever removed, so players get their copies of a deleted card
 * back if the card is restored.
 */
export async function registerAssets(tx: Tx, names: readonly Asset[]): Promise<void> {
  await tx.execute(sql`
    insert into assets (name)
    select wanted from jsonb_array_elements_text(${jsonParam(names)}) as wanted
    where not exists (select from assets where name = wanted)
    on conflict (name) do nothing`);
}

export const isRegistered = async (db: Db, asset: Asset): Promise<boolean> =>
  (await db.$count(assets, eq(assets.name, asset))) > 0;

export const renameAssets = (tx: Tx, pairs: Pairs) => renameValues(tx, assets.name, pairs);
