import { findCard, inCatalogOrder, type Catalog } from "@/lib/content/catalog/catalog";
import type { Asset } from "@/lib/platform/base/asset";
import type { Rarity } from "@/lib/platform/base/rarity";
import { salvageOf } from "./rules";

/** A card of the vault, with what one copy of it gives. */
export interface Recyclable {
  asset: Asset;
  rarity: Rarity;
  held: number;
  dust: number;
  packPercent: number;
}

export const recyclablesIn = (catalog: Catalog, vault: ReadonlyMap<Asset, number>): Recyclable[] =>
  inCatalogOrder(catalog, vault).flatMap(([asset, held]) => {
    const [salvage, card] = [salvageOf(catalog, asset), findCard(catalog, asset)];
    if (!salvage || !card) return [];
    const { dust, packPercent } = salvage;
    return [{ asset, rarity: card.rarity, held, dust, packPercent }];
  });
