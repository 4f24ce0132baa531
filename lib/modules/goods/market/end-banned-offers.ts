import { sql } from "drizzle-orm";
import { endBarredOffers, type Context, type Db } from "@/module-kit/site";
import { bannedMaterials } from "../bans";
import { goodsSettings } from "../settings";
import { goodsItems } from "../tables";
import { ofItem } from "./item-test";

/** For each database, the list of bans under which no offer was left to end. */
const settled = new WeakMap<Db, string>();

/** Ends the open offers for goods that have been banned since they were made. */
export async function endBannedOffers(context: Context): Promise<void> {
  const banned = JSON.stringify([...bannedMaterials(await goodsSettings(context.db))]);
  if (settled.get(context.db) === banned) return;
  const isBanned = ofItem(sql`${goodsItems.materials}::jsonb ?| array(
    select jsonb_array_elements_text(${banned}::text::jsonb))`);
  if ((await endBarredOffers(context, "goods", isBanned)) === 0) settled.set(context.db, banned);
}
