import { inCatalogOrder, type Catalog } from "@/lib/content/catalog/catalog";
import type { Asset } from "@/lib/platform/base/asset";
import { salvageOf } from "./rules";

/** A card of the vault, with what one copy of it gives. */
export interface Recyclable {
  asset: Asset;
  held: number;
  dust: number;
  packPercent: number;
}

export const recyclablesIn = (catalog: Catalog, vault: ReadonlyMap<Asset, number>): Recyclable[] =>
  inCatalogOrder(catalog, vault).flatMap(([asset, held]) => {
    const salvage = salvageOf(catalog, asset);
    return salvage ? [{ asset, held, dust: salvage.dust, packPercent: salvage.packPercent }] : [];
  });
