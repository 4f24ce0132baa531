import { sum } from "@/lib/platform/base/lists";
import { RARITIES, type Rarity } from "@/lib/platform/base/rarity";
import { perCatalog, type Card, type Catalog } from "../catalog";
import { expectedCopies, recyclingYield } from "../odds";
import { canBeDrawn } from "../pool";

export interface PackReturn {
  packYield: number;
  dustYield: number;
  /**
   * The pack's worth in dust, if the packs that recycling returns are opened and recycled too.
   * Infinite if those packs never run out.
   */
  worth: number;
}

/**
 * An item of the shop. `worth` is the dust that recycling it gives back. A price of 0 means that it
 * is not for sale.
 */
export type Offer = { price: number; worth: number } & (
  { kind: "pack" | "booster"; id: string } | { kind: "card"; id: Rarity }
);

/** What recycling a pack returns, by collection id. Packs that cannot be opened are left out. */
export const packReturnsOf = perCatalog((catalog) => {
  const returns = new Map<string, PackReturn>();
  for (const { group, pool } of catalog.packs.values()) {
    if (!canBeDrawn(pool)) continue;
    const { packYield, dustYield } = recyclingYield(pool, catalog.settings);
    const worth = packYield >= 1 ? Infinity : dustYield / (1 - packYield);
    returns.set(group, { packYield, dustYield, worth });
  }
  return returns;
});

/**
 * The dust that recycling a copy gives, plus the worth of the pack that it may return. A pack of
 * infinite worth counts as 0 here.
 */
function cardWorth(catalog: Catalog, { rarity, group }: Card, holo: boolean): number {
  const { dust } = catalog.settings;
  const packChance = holo ? dust.holo_pack_chance : dust.pack_chance[rarity];
  const packWorth = packReturnsOf(catalog).get(group)?.worth ?? 0;
  const value = dust.recycle_value[rarity] * (holo ? dust.holo_multiplier : 1);
  return value + (packWorth === Infinity ? 0 : (packChance / 100) * packWorth);
}

/** Lists each collection's pack, the most valuable card of each rarity, then each booster. */
export const offersOf = perCatalog((catalog): Offer[] => {
  const { shop, holo } = catalog.settings;
  const returns = packReturnsOf(catalog);
  const packs = [...returns].map(([id, { worth }]): Offer => {
    return {
      kind: "pack",
      id,
      price: catalog.groups.get(id)?.shop_price ?? shop.pack_price,
      worth,
    };
  });

  const sold = [...catalog.cards.values()].filter(({ group }) => returns.has(group));
  const cards = RARITIES.flatMap((id): Offer[] => {
    const worths = sold.flatMap((card) =>
      card.rarity === id ? cardWorth(catalog, card, false) : [],
    );
    if (worths.length === 0) return [];
    return [{ kind: "card", id, price: shop.card_price[id], worth: Math.max(...worths) }];
  });

  const holoShare = holo.chance / 100;
  const drawnWorth = (card: Card) =>
    (1 - holoShare) * cardWorth(catalog, card, false) + holoShare * cardWorth(catalog, card, true);
  const boosters = [...catalog.boosters.values()]
    .filter(({ pool }) => canBeDrawn(pool))
    .map(({ id, pool, price }): Offer => {
      const copies = expectedCopies(pool);
      const drawn = RARITIES.flatMap((rarity) => pool.cards[rarity]);
      const worth = sum(drawn.map((card) => (copies.get(card.id) ?? 0) * drawnWorth(card)));
      return { kind: "booster", id, price, worth };
    });
  return [...packs, ...cards, ...boosters];
});

/** Whether buying the offer and recycling it, over and over, would create unlimited dust. */
export const isArbitrage = ({ price, worth }: Offer): boolean => price > 0 && price < worth;
