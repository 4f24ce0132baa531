import { isDeepStrictEqual } from "node:util";
import { byRarity } from "@/lib/platform/base/rarity";
import type { Card, Catalog, Group, HeldDeals, Objective, Openable } from "./catalog";
import type { Texts, Translation } from "./schema/translations";
import { memberOf, withTexts } from "./texts";

const mapped = <T>(entries: ReadonlyMap<string, T>, change: (entry: T) => T) =>
  new Map([...entries].map(([id, entry]) => [id, change(entry)]));

const translated = <T extends { id: string }>(entry: T, texts: Texts | undefined): T =>
  withTexts(entry, memberOf(texts, entry.id) as Texts | undefined);

/**
 * A kept objective may differ from the one that now has its id. It only takes the translation of a
 * text that both share.
 */
function translateDeals({ heldDeals, objectives }: Catalog, inLanguage: Catalog["objectives"]) {
  function translate(kept: Objective): Objective {
    const [written, shown] = [objectives.get(kept.id), inLanguage.get(kept.id)];
    if (!written || !shown) return kept;
    return {
      ...kept,
      name: kept.name === written.name ? shown.name : kept.name,
      reward: isDeepStrictEqual(kept.reward, written.reward) ? shown.reward : kept.reward,
    };
  }
  const deals = Object.entries(heldDeals ?? {}).map(([period, deal]) => [
    period,
    { ...deal, kept: deal.kept.map(translate) },
  ]);
  return heldDeals && (Object.fromEntries(deals) as HeldDeals);
}

/**
 * The same game with other texts. As in any catalog, a card is one object, which its collection and
 * the pools that draw it all share.
 */
export function translateCatalog(catalog: Catalog, texts: Translation): Catalog {
  const cards = mapped(catalog.cards, (card) => translated(card, texts.cards));
  const cardOf = (card: Card) => cards.get(card.id) ?? card;
  const poolOf = ({ pool }: Openable) => ({
    ...pool,
    cards: byRarity((rarity) => pool.cards[rarity].map(cardOf)),
  });
  const groups = mapped(catalog.groups, (written): Group => {
    const { pack, ...group } = translated(written, texts.groups);
    return {
      ...group,
      cards: group.cards.map(cardOf),
      pack: pack && { ...pack, name: group.name, pool: poolOf(pack) },
    };
  });
  const objectives = mapped(catalog.objectives, (one) => translated(one, texts.objectives));
  return {
    ...catalog,
    settings: withTexts(catalog.settings, texts.config),
    messages: withTexts(catalog.messages, texts.messages),
    groups,
    cards,
    packs: mapped(catalog.packs, (pack) => groups.get(pack.group)?.pack ?? pack),
    boosters: mapped(catalog.boosters, (booster) => ({
      ...translated(booster, texts.boosters),
      pool: poolOf(booster),
    })),
    objectives,
    heldDeals: translateDeals(catalog, objectives),
  };
}
