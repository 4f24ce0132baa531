import type { Currency } from "@/lib/platform/base/asset";
import { taxOn } from "@/lib/platform/base/price";

export interface OpenOrder {
  id: number;
  amount: number;
  filled: number;
  /** For one unit. */
  price: number;
  taxPercent: number;
}

export interface Fill<Order> {
  order: Order;
  amount: number;
  price: number;
  tax: number;
}

/** Sells into orders, best price first and then oldest, for as long as they want more. */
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
      // Taxed on the order's filled value so far, so that small fills do not round down to nothing.
      const taxAt = (filled: number) => taxOn(filled * order.price, order.taxPercent);
      const tax = taxAt(order.filled + amount) - taxAt(order.filled);
      return amount > 0 ? [{ order, amount, price: amount * order.price, tax }] : [];
    });
}

export interface Suggestion {
  unitPrice: number;
  basis: "median" | "cheapest" | "worth";
}

/** Real sales first, then what others ask, then the catalog's own value, which is in dust. */
export function suggestPrice(
  currency: Currency,
  known: { median: number | undefined; cheapest: number | undefined; worth: number },
): Suggestion | null {
  if (known.median !== undefined) return { unitPrice: known.median, basis: "median" };
  if (known.cheapest !== undefined) return { unitPrice: known.cheapest, basis: "cheapest" };
  return currency === "dust" && known.worth > 0 ? { unitPrice: known.worth, basis: "worth" } : null;
}
