import { sum } from "@/lib/platform/base/lists";
import { taxOn } from "@/lib/platform/base/price";
import { planFills, priceOfPart, type Ask, type OpenOrder } from "./rules";

// What a new offer would deal at once with the offers that already stand. The commands and the
// forms share these plans, so that a form announces exactly what its command then does.

/**
 * Plans a new listing against the orders that pay at least its price for each copy. A stack that is
 * not divisible sells only if those orders, taken together, want all of it.
 */
export function planListing<Order extends OpenOrder>(
  book: readonly Order[],
  listing: Omit<Ask, "id">,
  taxPercent: number,
) {
  const crossed = book.filter((order) => order.price * listing.amount >= listing.price);
  const possible = planFills(crossed, listing.amount);
  const fits = listing.divisible || sum(possible.map(({ amount }) => amount)) === listing.amount;
  const fills = fits ? possible : [];
  const atOnce = {
    amount: sum(fills.map(({ amount }) => amount)),
    price: sum(fills.map(({ price }) => price)),
    tax: sum(fills.map(({ tax }) => tax)),
  };
  const amount = listing.amount - atOnce.amount;
  const price = priceOfPart(listing, amount);
  const rest = { amount, price, tax: taxOn(price, taxPercent) };
  return { fills, atOnce, rest, received: atOnce.price - atOnce.tax + rest.price - rest.tax };
}

/**
 * Plans a new order against the listings that ask at most its `price` for each copy, cheapest first
 * and then oldest. A stack that is not divisible is passed over unless all of it is still wanted.
 */
export function planOrder<Listing extends Ask>(
  asks: readonly Listing[],
  order: { amount: number; price: number },
) {
  let left = order.amount;
  const parts = asks
    .filter((ask) => ask.price <= order.price * ask.amount)
    .toSorted((a, b) => a.price * b.amount - b.price * a.amount || a.id - b.id)
    .flatMap((listing) => {
      const amount = Math.min(left, listing.amount);
      if (amount === 0 || (amount < listing.amount && !listing.divisible)) return [];
      left -= amount;
      return [{ listing, amount, price: priceOfPart(listing, amount) }];
    });
  const atOnce = { amount: order.amount - left, price: sum(parts.map(({ price }) => price)) };
  const rest = { amount: left, price: left * order.price };
  return { parts, atOnce, rest, cost: atOnce.price + rest.price };
}
