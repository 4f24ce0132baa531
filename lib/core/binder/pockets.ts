import type { Card, Catalog, Group } from "@/lib/content/catalog/catalog";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { cardAsset } from "@/lib/platform/base/asset";
import type { Rarity } from "@/lib/platform/base/rarity";
import { matcher, nearestNames } from "@/lib/platform/base/search";
import { indexOfKey, LAYOUTS, type Layout } from "./layouts";
import { cardsWithPocket, hasFound, type Look } from "./rules";

/** One card's place in a binder. It holds only what the viewer may know about that card. */
export interface Pocket {
  number: number;
  /** Null while the card is hidden. */
  card: Card | null;
  rarity: Rarity | null;
  /** Null until the card is discovered. */
  owned: number | null;
  /** The holo copies, in the classic binder. It is left out unless there is at least one. */
  holos?: number;
}

export interface PocketFilter {
  search: string;
  show?: "missing" | "duplicates" | undefined;
  rarity?: Rarity | undefined;
}

interface DisplayRules {
  showsInfo: boolean;
  showsRarity: boolean;
}

export function displayRules({ settings }: Catalog, layout: Layout): DisplayRules {
  const grid = settings.gui.collection;
  const own = layout === "grid" ? undefined : grid[layout];
  const backs = own && (own.big_card_back_by_rarity ?? grid.big_card_back_by_rarity);
  const backsByRarity = typeof backs === "object" ? Object.keys(backs).length > 0 : Boolean(backs);
  const showsInfo = (own?.undiscovered_display ?? grid.undiscovered_display) === "INFO";
  const showsRarity = own?.unknown_show_rarity ?? grid.unknown_show_rarity;
  return { showsInfo, showsRarity: showsInfo || showsRarity || backsByRarity };
}

/** What at least one layout reveals. */
export function knowableRules(catalog: Catalog): DisplayRules {
  const rules = LAYOUTS.map((one) => displayRules(catalog, one));
  return {
    showsInfo: rules.some(({ showsInfo }) => showsInfo),
    showsRarity: rules.some(({ showsRarity }) => showsRarity),
  };
}

function fillPockets(group: Group, look: Look, { showsInfo, showsRarity }: DisplayRules): Pocket[] {
  return cardsWithPocket(group, look).map((card) => {
    // Once the plain card is found, its name and rarity show in the holo binder too.
    const isKnown = hasFound(look.owner, card);
    const holos = look.holo ? 0 : look.owner.get(cardAsset(card.id, true));
    return {
      number: card.number,
      card: isKnown || showsInfo ? card : null,
      rarity: isKnown || showsRarity ? card.rarity : null,
      owned: look.owner.get(cardAsset(card.id, look.holo)) ?? null,
      ...(holos ? { holos } : {}),
    };
  });
}

export const pocketsOf = (catalog: Catalog, group: Group, look: Look, layout: Layout): Pocket[] =>
  fillPockets(group, look, displayRules(catalog, layout));

/**
 * The pockets that match a filter. The filter may use anything that at least one layout reveals,
 * since the viewer could switch to that layout. The same pockets therefore match in every layout.
 */
export function pocketsMatching(
  catalog: Catalog,
  group: Group,
  look: Look,
  layout: Layout,
  filter: PocketFilter,
): Pocket[] {
  if (!filter.search && !filter.show && !filter.rarity)
    return pocketsOf(catalog, group, look, layout);
  const knowable = fillPockets(group, look, knowableRules(catalog));
  const kept = new Set(filterPockets(knowable, filter));
  const isKept = knowable.map((pocket) => kept.has(pocket));
  return pocketsOf(catalog, group, look, layout).filter((_, index) => isKept[index]);
}

/** The id of a hidden or secret card finds nothing, like one that does not exist. */
export const indexOfPocket = (pockets: readonly Pocket[], key: string | undefined): number =>
  indexOfKey(
    pockets.map(({ card, number }) => ({ id: card?.id, number })),
    key,
  );

const nameOf = (card: Card) => plainText(parseText(card.name));

/** Similar card names to suggest when a search finds nothing. Hidden cards are never suggested. */
export const namesNear = (pockets: readonly Pocket[], search: string): string[] =>
  filterPockets(pockets, { search }).length > 0
    ? []
    : nearestNames(
        search,
        pockets.flatMap(({ card }) => (card ? [nameOf(card)] : [])),
      );

/** Filters pockets and not cards, so that a search cannot reveal anything about a hidden card. */
export function filterPockets(pockets: readonly Pocket[], filter: PocketFilter): Pocket[] {
  const search = filter.search.trim();
  const matches = matcher(search);
  const searchedNumber = /^#?\d+$/.test(search) ? Number(search.replace("#", "")) : null;
  const isSearched = ({ card, number }: Pocket) =>
    search === "" ||
    number === searchedNumber ||
    (card !== null && card.allNames.some((name) => matches(plainText(parseText(name)))));
  return pockets.filter(
    (pocket) =>
      (filter.show !== "missing" || pocket.owned === null) &&
      (filter.show !== "duplicates" || (pocket.owned ?? 0) > 1) &&
      (!filter.rarity || pocket.rarity === filter.rarity) &&
      isSearched(pocket),
  );
}

/**
 * The mobs that the viewer may be told drop this collection's pack. A card is usually named after
 * its mob, so the mobs of hidden and secret cards are left out.
 */
export function nameableMobs(group: Group, pockets: readonly Pocket[]): string[] {
  const shown = new Set(pockets.map((pocket) => pocket.card?.entity));
  const ofCards = new Set(group.cards.map((card) => card.entity));
  return [...group.droppedBy].filter((mob) => shown.has(mob) || !ofCards.has(mob));
}
