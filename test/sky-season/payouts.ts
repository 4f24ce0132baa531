// Reads what the ledger paid, in a form that can be compared with the model.
import { eq, like } from "drizzle-orm";
import { assets, entries, operations } from "@/lib/core/ledger/tables";
import { groupBy, sum } from "@/lib/platform/base/lists";
import { add } from "./model";

/** What each of SkyBlock's operations put in a vault. */
export async function payouts({ db }) {
  const rows = await db
    .select({ operation: operations, asset: assets.name, entry: entries })
    .from(operations)
    .innerJoin(entries, eq(entries.operationId, operations.id))
    .innerJoin(assets, eq(assets.id, entries.assetId))
    .where(like(operations.kind, "sky%"));
  const gains = rows.filter(({ entry }) => entry.place === "vault");
  const all = [...groupBy(gains, ({ operation }) => operation.id).values()].map((own) => {
    const paid = {};
    for (const { asset, entry } of own) add(paid, asset, entry.amount);
    return { ...own[0].operation, paid };
  });
  return (kind) => all.filter((one) => one.kind === kind);
}

export const CREDITS = "credits:skyblock";
export const goods = (id) => id.replace("minecraft:", "goods:");
/** Packs are compared by their number, since a quest stores only the id of their asset. */
const withoutPacks = (paid) =>
  Object.fromEntries(Object.entries(paid).filter(([asset]) => !asset.startsWith("pack:")));
export const sorted = (list) => list.map((one) => JSON.stringify(one)).sort();
export const inOrder = (paid) => Object.entries(withoutPacks(paid)).sort();
export const packsIn = (paid) =>
  sum(Object.entries(paid).flatMap(([asset, n]) => (asset.startsWith("pack:") ? n : [])));

export function questPay({ player, day, slot, credits, prizes }) {
  const paid = { [CREDITS]: credits };
  for (const { item, count, isWon } of prizes) if (isWon) add(paid, goods(item ?? "pack:"), count);
  return [player, day, slot, inOrder(paid), packsIn(paid)];
}
