import { catalogWorth } from "@/lib/content/catalog/worth";
import { buyListing } from "@/lib/features/market/buy-listing";
import { listItem } from "@/lib/features/market/list-item";
import { placeOrder } from "@/lib/features/market/place-order";
import { cardAsset, type Asset, type Currency } from "@/lib/platform/base/asset";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { castMember } from "./cast";
import { give } from "./collecting";
import { attemptAs } from "./dealing";
import { askingPrice } from "./fair-prices";
import type { Stage } from "./stage";

export const DAYS_OF_SALES = 30;

/** These sell on most days, so that their pages have a full chart. */
const POPULAR: Asset[] = ["card:nature_fox", "pack:nature_pack", "card:monstres_creeper"];

// The days before today on which an item sells. A trend needs three sales in the last week and
// three before it, and a median needs three in all.
const OFTEN = [29, 27, 26, 24, 22, 21, 19, 17, 15, 14, 12, 10, 9, 7, 6, 5, 3, 2, 1];
const REGULARLY = [24, 17, 10, 5, 3, 1];
const SELDOM = [20, 11, 2];

/** Players 1 to 20 of the cast. The visitor's history and the staff's cases are left alone. */
const dealer = (index: number) => castMember(1 + (index % 20));

/** Every sale takes two commands, so the demo starts quickly only if few items are traded. */
function tradedItems({ catalog }: Stage) {
  const others = [...catalog.cards.values()]
    .filter(
      (card, index) => index % 5 === 1 && !card.secret && !catalog.groups.get(card.group)?.event,
    )
    .map(({ id }, index) => cardAsset(id, index % 9 === 4))
    .filter((asset) => !POPULAR.includes(asset))
    .slice(0, 22);
  const plans = [
    ...POPULAR.map((asset) => ({ asset, days: OFTEN })),
    ...others.map((asset, index) => ({
      asset,
      days: (index % 3 === 2 ? SELDOM : REGULARLY).map((day) => day + (index % 2)),
    })),
  ];
  return plans.map((plan, index) => {
    const currency: Currency = index % 8 === 7 ? "money" : "dust";
    const largestStack = catalogWorth(catalog, plan.asset) <= 40 ? 3 : 1;
    return { ...plan, currency, largestStack, index };
  });
}

type Traded = ReturnType<typeof tradedItems>[number];

async function putOnSale(stage: Stage, item: Traded, seller: number, share = 1) {
  const { asset, currency, largestStack } = item;
  const amount = 1 + stage.context.random(largestStack);
  const price = amount * Math.ceil(share * askingPrice(stage, asset, currency));
  await give(stage, dealer(seller), asset, amount);
  const listing = await attemptAs(stage, dealer(seller), listItem, {
    asset,
    amount,
    price,
    currency,
    divisible: amount > 1,
  });
  return listing && { listing: listing.id, price, currency };
}

/** Makes the sales of one past day. */
export async function tradeForADay(stage: Stage, daysAgo: number, pass: (ms: number) => void) {
  const { random } = stage.context;
  for (const item of tradedItems(stage).filter(({ days }) => days.includes(daysAgo))) {
    const seller = random(20);
    const buyer = dealer(seller + 1 + random(19));
    const terms = await putOnSale(stage, item, seller);
    pass((5 + random(30)) * MINUTE_MS);
    if (!terms || (await attemptAs(stage, buyer, buyListing, terms))) continue;
    await give(stage, buyer, terms.currency, terms.price);
    await attemptAs(stage, buyer, buyListing, terms);
  }
}

/** Leaves listings and orders around the going prices, with a few bargains among them. */
export async function leaveOffers(stage: Stage, pass: (ms: number) => void) {
  for (const item of tradedItems(stage)) {
    const { asset, currency, index } = item;
    if (index % 4 !== 3) await putOnSale(stage, item, index, index % 4 === 1 ? 0.6 : 1.05);
    if (index < POPULAR.length) await putOnSale(stage, item, index + 7, 1.2);
    const price = Math.ceil(askingPrice(stage, asset, currency) * 0.8);
    if (index % 2 === 0)
      await attemptAs(stage, dealer(index + 3), placeOrder, { asset, amount: 1, price, currency });
    pass(7 * MINUTE_MS);
  }
}
