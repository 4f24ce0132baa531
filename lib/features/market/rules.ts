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
      // The tax is worked out on the order's running total. Taxing each small fill on its own would
      // round the tax down to nothing.
      const taxAt = (filled: number) => taxOn(filled * order.price, order.taxPercent);
      const tax = taxAt(order.filled + amount) - taxAt(order.filled);
      return amount > 0 ? [{ order, amount, price: amount * order.price, tax }] : [];
    });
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
