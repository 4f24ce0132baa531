import { searchAuctions, searchListings, searchOrders } from "@/lib/modules/goods/market/search";
import { assetOf, readStack } from "@/lib/modules/goods/stack";
import { asPlayer, pickOne } from "@/module-kit/demo";
import { writeNbt } from "@/module-kit/nbt";
import type { Asset } from "@/module-kit/shared";
import { fillOrders, liveCatalog, type Actor, type Site } from "@/module-kit/site";
import { ALL_DEALERS, dealingOn, VISITOR } from "./dealers";
import { ORDERS } from "./seed";
import { DATA_VERSION, LOTS, STAPLES, SUPPLIES, TREASURES, VISITORS_WARES } from "./wares";

const FEWEST_LISTINGS = 36;
const FEWEST_AUCTIONS = 3;
const FEWEST_ORDERS = 4;
const AUCTION_SECONDS = 2 * 3600;

/** Nobody pays more than this share of an item's worth, so the visitor cannot name any price. */
const MOST_PAID = 1.2;

const EVERYDAY = [...Object.values(STAPLES), ...SUPPLIES];

async function waresByAsset() {
  const entries = [...EVERYDAY, ...LOTS, ...VISITORS_WARES].map(async (ware) => {
    const stack = await readStack(await writeNbt(ware.stack), DATA_VERSION);
    return [assetOf(stack), ware] as const;
  });
  return new Map(await Promise.all(entries));
}

/** Returns a function that has one simulated player do one thing. They serve the visitor first. */
export function marketTurns(site: Site, server: Actor): () => Promise<unknown> {
  const { db, now, random } = site;
  const deal = dealingOn(site, server);
  const known = waresByAsset();
  const currency = "money";

  return async function playTurn() {
    const [catalog, wares] = await Promise.all([liveCatalog(db), known]);
    const player = pickOne(random, ALL_DEALERS);
    const isFair = (asset: Asset, unitPrice: number) =>
      unitPrice <= MOST_PAID * (wares.get(asset)?.cents ?? 0);
    const filter = { currency, limit: 2 * FEWEST_LISTINGS } as const;
    const { rows: listings } = await searchListings(db, catalog, now(), filter);
    const { rows: auctions } = await searchAuctions(db, catalog, now(), filter);
    const { rows: orders } = await searchOrders(db, catalog, now(), {});

    const wanted = orders.find(({ buyer, asset }) => buyer.uuid === VISITOR && wares.has(asset));
    const ware = wanted && wares.get(wanted.asset);
    if (wanted?.currency === currency && ware && wanted.price * MOST_PAID >= ware.cents) {
      const { asset } = await deal.deposit(player, ware);
      const amount = Math.min(ware.count, wanted.amount - wanted.filled);
      const terms = { asset, amount, price: amount * wanted.price, currency };
      return fillOrders(site, asPlayer(player), player, terms);
    }
    const fair = listings.filter(({ asset, unitPrice }) => isFair(asset, unitPrice));
    const purchase =
      fair.find(({ seller }) => seller.uuid === VISITOR) ??
      (listings.length > FEWEST_LISTINGS && fair.length > 0 && random(2) === 0
        ? pickOne(random, fair)
        : undefined);
    if (purchase) {
      await deal.pay(player, purchase.price);
      return deal.buy(player, { id: purchase.id, price: purchase.price, currency });
    }
    if (auctions.length < FEWEST_AUCTIONS)
      return deal.auction(player, pickOne(random, LOTS), AUCTION_SECONDS);
    if (orders.length < FEWEST_ORDERS) {
      const [material, amount, price] = pickOne(random, ORDERS);
      await deal.pay(player, amount * price);
      return deal.order(player, material, amount, price);
    }
    const lot = pickOne(random, auctions);
    // Bidding stops well under an item's worth, so that a visitor who wants it can win it.
    if (random(3) === 0 && isFair(lot.asset, (1.5 * lot.minBid) / lot.amount)) {
      await deal.pay(player, lot.minBid);
      return deal.bid(player, lot.id, lot.minBid);
    }
    const isSparse = listings.length < FEWEST_LISTINGS;
    const pool = isSparse ? [...EVERYDAY, ...TREASURES] : EVERYDAY;
    return deal.sell(player, pickOne(random, pool), 80 + random(35));
  };
}
