import type { Catalog } from "./catalog";

function listed<T>(entries: ReadonlyMap<string, T>, describe: (entry: T) => object) {
  return Object.fromEntries([...entries].map(([id, entry]) => [id, describe(entry)]));
}

/** The catalog as plain JSON: what the files say, with defaults filled in. */
export function describeCatalog(catalog: Catalog) {
  return {
    config: catalog.settings,
    groups: listed(catalog.groups, ({ cards, droppedBy, pack, ...group }) => ({
      ...group,
      mobs: [...droppedBy],
      shop_price: pack ? (group.shop_price ?? catalog.settings.shop.pack_price) : 0,
      milestones: group.milestones ?? catalog.settings.milestones,
      pack: pack?.id ?? null,
      cards: cards.map((card) => card.id),
    })),
    cards: listed(catalog.cards, (card) => ({ ...card, allNames: undefined })),
    boosters: listed(catalog.boosters, (booster) => ({
      ...booster,
      allNames: undefined,
      pool: undefined,
    })),
    objectives: { ...catalog.objectiveCounts, objectives: Object.fromEntries(catalog.objectives) },
    messages: catalog.messages,
    tags: Object.fromEntries(catalog.tags),
    translations: catalog.translations,
  };
}
