import { vaultContents, type Amounts } from "@/lib/core/ledger/queries";
import type { Asset, Stack } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { moduleOfAsset } from "./switches";

/** Asks only the modules that own these assets, so a deal in cards costs no query. */
async function withheldFrom(db: Db, player: string, assets: readonly Asset[]): Promise<Asset[]> {
  const withheld: Asset[] = [];
  for (const owner of distinct(assets.map(moduleOfAsset)))
    withheld.push(...((await owner?.marketRules?.withheld?.(db, player)) ?? []));
  return withheld;
}

/** Refuses an asset that its module keeps in this player's vault. The player must be locked. */
export async function requireNotWithheld(db: Db, player: string, asset: Asset): Promise<void> {
  if ((await withheldFrom(db, player, [asset])).includes(asset))
    throw new Refusal("withheld", `"${asset}" must stay in this vault until staff have decided.`);
}

/** A player's vault, without those of the `offered` items that a module keeps there. */
export async function freeToGive(
  db: Db,
  player: string,
  offered: readonly Stack[],
): Promise<Amounts> {
  const vault = await vaultContents(db, player);
  const withheld = await withheldFrom(
    db,
    player,
    offered.map(({ asset }) => asset),
  );
  return new Map([...vault].filter(([asset]) => !withheld.includes(asset)));
}
