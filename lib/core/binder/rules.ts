import { unknownAsset, type Card, type Catalog, type Group } from "@/lib/content/catalog/catalog";
import { isPastEvent } from "@/lib/content/catalog/event-states";
import { chanceOfAny } from "@/lib/content/catalog/odds";
import { withoutSecrets, type Pool } from "@/lib/content/catalog/pool";
import { mayKnowCard, mayKnowOf } from "@/lib/core/players/visibility";
import { cardAsset, type Asset } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";
import { rarityRank } from "@/lib/platform/base/rarity";

/**
 * How many copies a player owns of each card and holo that they have discovered. A card stays in
 * the map, with a count of 0, after its last copy is gone.
 */
export type Holdings = ReadonlyMap<Asset, number>;

/** A binder as one viewer sees it. For a visitor who is not signed in, `viewer` is empty. */
export interface Look {
  owner: Holdings;
  viewer: Holdings;
  holo: boolean;
}

export interface Progress {
  found: number;
  total: number;
}

export const hasFound = (holdings: Holdings, card: Card, holo = false): boolean =>
  holdings.has(cardAsset(card.id, holo));

// Cached, since progress is computed many times for each card gained and each page rendered.
const countedAssets = new WeakMap<Group, Record<"plain" | "holo", Asset[]>>();

function countedIn(group: Group, holo: boolean): Asset[] {
  let counted = countedAssets.get(group);
  if (!counted) {
    const ids = group.cards.filter((card) => !card.secret).map((card) => card.id);
    const assets = (holo: boolean) => ids.map((id) => cardAsset(id, holo));
    countedAssets.set(group, (counted = { plain: assets(false), holo: assets(true) }));
  }
  return holo ? counted.holo : counted.plain;
}

/** Secret cards count towards neither `found` nor `total`. */
export function progressOf(group: Group, holdings: Holdings, holo: boolean): Progress {
  const counted = countedIn(group, holo);
  return { found: counted.filter((asset) => holdings.has(asset)).length, total: counted.length };
}

/** Progress over the whole binder. Event collections do not count towards it. */
export function binderProgress(catalog: Catalog, holdings: Holdings, holo: boolean): Progress {
  const parts = [...catalog.groups.values()]
    .filter((group) => !group.event)
    .map((group) => progressOf(group, holdings, holo));
  return { found: sum(parts.map((p) => p.found)), total: sum(parts.map((p) => p.total)) };
}

/**
 * How many event cards were found. A profile and the leaderboards count these, but `binderProgress`
 * does not.
 */
export const eventCardsFound = (catalog: Catalog, holdings: Holdings, holo: boolean): number =>
  sum(
    [...catalog.groups.values()]
      .filter((group) => group.event)
      .map((group) => progressOf(group, holdings, holo).found),
  );

/**
 * The figures shown in the preview of a shared link, for one collection or for the whole binder.
 */
export const summaryOf = (catalog: Catalog, { owner, holo }: Look, group?: Group) =>
  group
    ? { ...progressOf(group, owner, holo), events: 0 }
    : { ...binderProgress(catalog, owner, holo), events: eventCardsFound(catalog, owner, holo) };

/** A secret card has a pocket only once both the owner and the viewer have found it. */
const hasPocket = (card: Card, { owner, viewer, holo }: Look): boolean =>
  mayKnowCard(viewer, card) && (!card.secret || hasFound(owner, card, holo));

export const cardsWithPocket = (group: Group, look: Look): Card[] =>
  group.cards.filter((card) => hasPocket(card, look));

/**
 * A collection with no pocket to show, such as one of secret cards alone, is not listed. Past events
 * come last.
 */
export const visibleGroups = (catalog: Catalog, look: Look): Group[] =>
  [...catalog.groups.values()]
    .filter((group) => group.cards.some((card) => hasPocket(card, look)))
    .sort((a, b) => Number(isPastEvent(catalog, a)) - Number(isPastEvent(catalog, b)));

/** The copy of a found card that a binder shows: its holo, for as long as the owner has one. */
export const bestCopy = (card: Card, { owner, holo }: Look): Asset =>
  cardAsset(card.id, holo || Boolean(owner.get(cardAsset(card.id, true))));

export const rarestFirst = (cards: readonly Card[]): Card[] =>
  cards.toSorted((a, b) => rarityRank(b.rarity) - rarityRank(a.rarity));

export const foundCards = (group: Group, look: Look): Card[] =>
  cardsWithPocket(group, look).filter((card) => hasFound(look.owner, card, look.holo));

export { mayKnowOf };

/**
 * Refuses a secret card that the viewer has not found, with the same error as for a card that does
 * not exist.
 */
export function requireKnown(catalog: Catalog, viewer: Holdings, asset: Asset): void {
  if (!mayKnowOf(catalog, viewer, asset)) throw unknownAsset(asset);
}

export const NO_HOLDINGS: Holdings = new Map();

/**
 * The chance that one opening gives a card that the player has not found, ignoring secret cards.
 */
export function chanceOfNewCard(pool: Pool, holdings: Holdings): number {
  const shown = withoutSecrets(pool);
  return shown ? chanceOfAny(shown, (card) => !hasFound(holdings, card)) : 0;
}
