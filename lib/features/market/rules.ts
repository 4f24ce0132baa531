import type { Currency } from "@/lib/platform/base/asset";
import { taxOn } from "@/lib/platform/base/price";

export interface OpenOrder {
  id: number;
  amount: number;
  filled: number;
  /** The price of one unit. */
  price: number;
  taxPercent: number;
}

export interface Fill<Order> {
  order: Order;
  amount: number;
  price: number;
  tax: number;
}

/**
 * The tax on `more`, for an offer that has already dealt for `before`. It is worked out on the
 * running total, because taxing each small deal on its own would round the tax down to nothing.
 */
const taxOnMore = (before: number, more: number, percent: number): number =>
  taxOn(before + more, percent) - taxOn(before, percent);

/** Plans a sale of up to `wanted` units into the orders, best price first and then oldest. */
export function planFills<Order extends OpenOrder>(
  book: readonly Order[],
  wanted: number,
): Fill<Order>[] {
  let left = wanted;
  return book
    .toSorted((a, b) => b.price - a.price || a.id - b.id)
    .flatMap((order) => {
      const amount = Math.min(left, order.amount - order.filled);
      left -= amount;
      const price = amount * order.price;
      const tax = taxOnMore(order.filled * order.price, price, order.taxPercent);
      return amount > 0 ? [{ order, amount, price, tax }] : [];
    });
}

/** A listing, as far as a buyer is concerned. `amount` and `price` are for what is left of it. */
export interface Ask {
  id: number;
  amount: number;
  price: number;
  divisible: boolean;
}

export interface Part<Listing> {
  listing: Listing;
  amount: number;
  price: number;
  tax: number;
}

/** Nothing is rounded, because a divisible stack has a whole price for each copy. */
export const priceOfPart = (listing: Pick<Ask, "amount" | "price">, amount: number): number =>
  amount === listing.amount ? listing.price : (listing.price / listing.amount) * amount;

/** The taxes of a stack's parts add up to the tax on the whole, however it is split. */
export function partOf<Listing extends Ask & { tax: number; sold: number; taxPercent: number }>(
  listing: Listing,
  amount: number,
): Part<Listing> {
  const price = priceOfPart(listing, amount);
  if (amount === listing.amount) return { listing, amount, price, tax: listing.tax };
  const tax = taxOnMore((price / amount) * listing.sold, price, listing.taxPercent);
  return { listing, amount, price, tax };
}

export interface Suggestion {
  unitPrice: number;
  basis: "median" | "cheapest" | "worth";
}

/**
 * Suggests the median of recent sales, or else the cheapest listing, or else the catalog's worth.
 * The catalog's worth is in dust, so it is never suggested for money.
 */
export function suggestPrice(
  currency: Currency,
  known: { median: number | undefined; cheapest: number | undefined; worth: number },
): Suggestion | null {
  if (known.median !== undefined) return { unitPrice: known.median, basis: "median" };
  if (known.cheapest !== undefined) return { unitPrice: known.cheapest, basis: "cheapest" };
  return currency === "dust" && known.worth > 0 ? { unitPrice: known.worth, basis: "worth" } : null;
}
