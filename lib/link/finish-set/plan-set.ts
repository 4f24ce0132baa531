import { currenciesOf, requireAsset, type Card, type Catalog } from "@/lib/content/catalog/catalog";
import { holdingsOf } from "@/lib/core/binder/queries";
import { loadPlayers, type Player } from "@/lib/core/players/queries";
import { cheapestCopies } from "@/lib/features/market/cheapest-copies";
import { shopShelves } from "@/lib/features/shop/rules";
import { cardAsset, splitCard, type Asset, type Currency } from "@/lib/platform/base/asset";
import { MAX_SET_LINES } from "@/lib/platform/base/limits";
import { groupBy, sum } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { missingCards } from "./missing-cards";

/** One way to get a missing card. `price` is for the whole `amount`. */
export interface Source {
  asset: Asset;
  amount: number;
  price: number;
  currency: Currency;
  /** Both are null for the shop. */
  listing: number | null;
  seller: Player | null;
}

/** A missing card with its sources in every currency, the cheapest first. */
export interface Sourced {
  card: Card;
  sources: Source[];
}

interface Subject {
  player: string;
  collection: string;
}

/** Looks in the shop and on the market. A holo counts, since it also discovers the plain card. */
export async function findSources(
  db: Db,
  catalog: Catalog,
  now: Date,
  { player, collection }: Subject,
): Promise<Sourced[]> {
  const holdings = await holdingsOf(db, player);
  const cards = missingCards(catalog, collection, holdings);
  const items = cards.flatMap(({ id }) => [cardAsset(id, false), cardAsset(id, true)]);
  const currencies = currenciesOf(catalog);
  const parts = await cheapestCopies(db, now, player, items);
  const playerOf = await loadPlayers(
    db,
    parts.map(({ listing }) => listing.player),
  );

  const inShop = shopShelves(catalog, holdings, now, items).flatMap(({ asset, prices }) =>
    currencies.flatMap((currency): Source[] => {
      const price = prices[currency];
      return price ? [{ asset, amount: 1, price, currency, listing: null, seller: null }] : [];
    }),
  );
  const onMarket = parts
    .filter(({ listing }) => currencies.includes(listing.currency))
    .map(({ listing: { id, asset, currency, player: seller }, amount, price }): Source => {
      return { asset, amount, price, currency, listing: id, seller: playerOf(seller) };
    });
  // The sort is stable, so the shop wins a tie. Unlike a listing, it cannot be bought up meanwhile.
  const all = [...inShop, ...onMarket].sort((a, b) => a.price - b.price);
  const byCard = groupBy(all, ({ asset }) => splitCard(asset)?.cardId);
  return cards.map((card) => ({ card, sources: byCard.get(card.id) ?? [] }));
}

/**
 * Picks each card's cheapest source in `currency`. Prices in two currencies are never compared: a
 * card that is sold only for the other one is set apart, for the player to decide on.
 */
export function planIn(currency: Currency, sourced: readonly Sourced[]) {
  const best = sourced.flatMap(({ card, sources }) => {
    const source = sources.find((one) => one.currency === currency) ?? sources[0];
    return source ? [{ ...source, number: card.number }] : [];
  });
  const isOther = (source: Source) => source.currency !== currency;
  const kept = best
    .toSorted((a, b) => Number(isOther(a)) - Number(isOther(b)) || a.price - b.price)
    .slice(0, MAX_SET_LINES)
    .sort((a, b) => a.number - b.number);
  const lines = kept.filter((source) => !isOther(source));
  return {
    lines,
    total: sum(lines.map(({ price }) => price)),
    otherCurrency: kept.filter(isOther),
    unavailable: sourced
      .filter(({ sources }) => sources.length === 0)
      .map(({ card }) => cardAsset(card.id, false)),
    deferred: best.length - kept.length,
  };
}

export type SetPlan = ReturnType<typeof planIn>;

export async function planSet(
  db: Db,
  catalog: Catalog,
  now: Date,
  { currency, ...subject }: Subject & { currency: Currency },
): Promise<SetPlan> {
  requireAsset(catalog, currency);
  return planIn(currency, await findSources(db, catalog, now, subject));
}
