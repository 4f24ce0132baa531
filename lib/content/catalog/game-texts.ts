import { itemModelOf } from "@/lib/contracts/minecraft/item-model";
import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { fillText } from "@/lib/contracts/minecraft/text/write";
import type { ItemLook } from "@/lib/contracts/protocol/game-link";
import { splitCard, type Asset } from "@/lib/platform/base/asset";
import type { Rarity } from "@/lib/platform/base/rarity";
import { findCard, findOpenable, type Card, type Catalog } from "./catalog";

const RARITY_COLORS: Record<Rarity, string> = {
  COMMON: "<white>",
  RARE: "<blue>",
  EPIC: "<dark_purple>",
  LEGENDARY: "<gold>",
};

export const prefixOf = ({ messages, settings }: Catalog): string =>
  fillText(messages.prefix, { site: escapeMarkup(settings.web.name) });

const described = (lines: readonly string[]) => lines.map((line) => `<gray>${line}`);

function cardLook({ groups, messages: { items } }: Catalog, card: Card, holo: boolean) {
  const values = {
    card: RARITY_COLORS[card.rarity] + card.name,
    rarity: items.rarities[card.rarity],
    collection: groups.get(card.group)?.name ?? card.group,
    number: String(card.number),
  };
  return {
    name: fillText(holo ? items.holo_name : items.card_name, values),
    lore: [
      ...items.card_lore.map((line) => fillText(line, values)),
      ...described(card.description),
    ],
  };
}

function textsOf(catalog: Catalog, asset: Asset, holo: boolean) {
  const { items } = catalog.messages;
  const card = findCard(catalog, asset);
  if (card) return cardLook(catalog, card, holo);
  const openable = findOpenable(catalog, asset);
  // An asset that was removed from the config may still be awaiting delivery, or held by a player.
  if (!openable) return { name: asset, lore: [] };
  return openable.kind === "pack"
    ? { name: fillText(items.pack_name, { collection: openable.name }), lore: items.pack_lore }
    : { name: openable.name, lore: [...items.pack_lore, ...described(openable.description)] };
}

/** How an asset looks as an item in the game. */
export function itemLookOf(catalog: Catalog, asset: Asset): ItemLook {
  const holo = splitCard(asset)?.holo ?? false;
  const card = findCard(catalog, asset);
  const model = (card ?? findOpenable(catalog, asset)) ? itemModelOf(asset, card?.secret) : null;
  return { asset, ...textsOf(catalog, asset, holo), glint: holo, model };
}
