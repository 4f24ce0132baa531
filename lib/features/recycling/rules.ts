import { findCard, type Catalog } from "@/lib/content/catalog/catalog";
import { splitCard, type Asset } from "@/lib/platform/base/asset";

/**
 * What recycling one copy gives. `pack` is null for an event card, whose collection has no pack.
 */
export interface Salvage {
  dust: number;
  pack: Asset | null;
  packPercent: number;
}

/** Undefined for anything but a card of the catalog. */
export function salvageOf(catalog: Catalog, asset: Asset): Salvage | undefined {
  const card = findCard(catalog, asset);
  if (!card) return undefined;
  const { recycle_value, pack_chance, holo_multiplier, holo_pack_chance } = catalog.settings.dust;
  const holo = splitCard(asset)?.holo;
  const pack = catalog.groups.get(card.group)?.pack?.asset ?? null;
  const packPercent = holo ? holo_pack_chance : pack_chance[card.rarity];
  return {
    dust: recycle_value[card.rarity] * (holo ? holo_multiplier : 1),
    pack,
    packPercent: pack ? packPercent : 0,
  };
}
