import { useFormatter } from "next-intl";
import { Amount } from "@/components/cards/amount";
import type { PriceColumn } from "@/lib/contracts/protocol/price-table";
import type { Currency } from "@/lib/platform/base/asset";
import { Trend } from "./trend";

interface Props {
  column: PriceColumn | "shop";
  value: number | null | undefined;
  currency: Currency;
}

/** One figure of the price table, or of an item's page. */
export function PriceFigure({ column, value = null, currency }: Props) {
  const format = useFormatter();
  if (value === null) return <span className="font-normal text-muted">–</span>;
  if (column === "trend") return <Trend value={value} />;
  if (column === "volume" || column === "copies") return format.number(value);
  return <Amount currency={currency} value={value} />;
}
