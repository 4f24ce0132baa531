import { requireAsset, unknownAsset } from "@/lib/content/catalog/catalog";
import type { Turn } from "@/lib/core/ledger/command";
import { isRegistered } from "@/lib/core/ledger/register-assets";
import { moduleKindOf, type Asset } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import { readSiteValue } from "@/lib/platform/db/site-values";
import { switchName } from "./switches";

/**
 * Refuses an item that players may not deal in. Unlike `requireAsset`, which grants and withdrawals
 * use, this also accepts the tradable assets of a module that is on.
 */
export async function requireTradable({ tx, catalog }: Turn, asset: Asset): Promise<void> {
  const kind = moduleKindOf(asset);
  if (!kind) return requireAsset(catalog, asset);
  const isOn = (await readSiteValue(tx, switchName(kind.module))) === "on";
  if (!isOn || !(await isRegistered(tx, asset))) throw unknownAsset(asset);
  if (!kind.traits.isTradable)
    throw new Refusal("not_tradable", `"${asset}" cannot pass from one player to another.`);
}
