import { ArrowDown, ArrowUp } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ItemView } from "@/components/cards/item-view";
import { StackChip } from "@/components/cards/stack-chip";
import { itemPath } from "@/components/players/paths";
import { Link } from "@/components/ui/link";
import { QueryLink } from "@/components/ui/query-link";
import { PRICE_COLUMNS, PRICE_SORTS, type PriceSort } from "@/lib/contracts/protocol/price-table";
import type { PriceRow } from "@/lib/features/market/price-table";
import type { Currency } from "@/lib/platform/base/asset";
import { PriceFigure } from "./price-figure";

interface Sorting {
  sort: PriceSort;
  order: "asc" | "desc";
}

function Heading({ column, sort, order }: Sorting & { column: PriceSort }) {
  const t = useTranslations("priceTable.columns");
  const isSorted = column === sort;
  const isRising = order === "asc";
  const Arrow = isRising ? ArrowUp : ArrowDown;
  const reversed = isRising ? "desc" : "asc";
  return (
    <th scope="col" aria-sort={isSorted ? (isRising ? "ascending" : "descending") : undefined}>
      <QueryLink replace set={{ sort: column, order: isSorted ? reversed : null, page: null }}>
        {t(column)}
        {isSorted && <Arrow size={14} />}
      </QueryLink>
    </th>
  );
}

interface Props extends Sorting {
  rows: (Omit<PriceRow, "asset"> & { item: ItemView })[];
  currency: Currency;
  /** Copies are counted only for cards. */
  hasCopies?: boolean;
}

/** On a phone, each row folds onto two lines of three figures, and so do the headings. */
export function PriceTable({ rows, currency, hasCopies = true, ...sorting }: Props) {
  const t = useTranslations("priceTable");
  const isShown = (column: PriceSort) => hasCopies || column !== "copies";
  return (
    <table aria-label={t("title")} className="price-table">
      <thead>
        <tr>
          {PRICE_SORTS.filter(isShown).map((column) => (
            <Heading key={column} column={column} {...sorting} />
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ item, ...figures }) => (
          <tr key={item.asset}>
            <th scope="row">
              <Link href={itemPath(item.asset)}>
                <StackChip item={item} amount={1} />
              </Link>
            </th>
            {PRICE_COLUMNS.filter(isShown).map((column) => (
              <td key={column}>
                <PriceFigure column={column} value={figures[column]} currency={currency} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
