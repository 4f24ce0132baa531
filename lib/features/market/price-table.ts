import type { PriceColumn, PriceTableQuery } from "@/lib/contracts/protocol/price-table";
import { wholeCensus } from "@/lib/core/binder/census";
import { splitCard, type Asset } from "@/lib/platform/base/asset";
import type { Context } from "@/lib/platform/db/context";
import { bestOffers } from "./best-offers";
import { figuresKey, salesFigures } from "./sales-figures";

export const PRICES_PER_PAGE = 50;

export type PriceRow = { asset: Asset; volume: number } & Record<PriceColumn, number | null>;

type Sorting = Pick<PriceTableQuery, "sort" | "order">;

export const orderOf = ({ sort, order }: Sorting) =>
  order ?? (sort === "name" || sort === "ask" ? "asc" : "desc");

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Rows without a value come last in either order. Ties keep the order that they came in. */
function sortBy<Value>(
  rows: PriceRow[],
  valueOf: (row: PriceRow) => Value | null,
  compare: (a: Value, b: Value) => number,
): PriceRow[] {
  return rows
    .map((row) => ({ row, value: valueOf(row) }))
    .sort(({ value: a }, { value: b }) =>
      a === null || b === null ? Number(a === null) - Number(b === null) : compare(a, b),
    )
    .map(({ row }) => row);
}

/** `nameOf` gives null for an item whose name the reader may not know, not even by its place. */
export async function priceTable(
  context: Pick<Context, "db" | "now">,
  items: readonly Asset[],
  query: Sorting & Pick<PriceTableQuery, "currency">,
  nameOf: (asset: Asset) => string | null,
): Promise<PriceRow[]> {
  const { currency, sort } = query;
  const [offers, figures, census] = await Promise.all([
    bestOffers(context.db, context.now(), currency, items),
    salesFigures.read(context),
    wholeCensus(context),
  ]);
  const offersOf = new Map(offers.map((row) => [row.asset, row]));
  const rows = items.map((asset): PriceRow => {
    const { id = -1, ask = null, bid = null } = offersOf.get(asset) ?? {};
    const {
      median = null,
      trend = null,
      volume = 0,
    } = figures.get(figuresKey(asset, currency)) ?? {};
    const copies = splitCard(asset) ? (census.get(id)?.copies ?? 0) : null;
    return { asset, ask, bid, median, trend, volume, copies };
  });
  const sign = orderOf(query) === "asc" ? 1 : -1;
  return sort === "name"
    ? sortBy(
        rows,
        ({ asset }) => nameOf(asset),
        (a, b) => sign * byName(a, b),
      )
    : sortBy(
        rows,
        (row) => row[sort],
        (a, b) => sign * (a - b),
      );
}
