import { useTranslations } from "next-intl";
import { Amounts } from "@/components/cards/amounts";
import type { SideValue } from "./side-value";

export function MarketValue({ value: { totals, unpriced } }: { value: SideValue }) {
  const t = useTranslations("trades.value");
  if (totals.length + unpriced === 0) return null;
  return (
    <p className="flex flex-wrap items-baseline justify-between gap-x-3 border-t border-seam px-1 pt-1.5 text-sm">
      <span className="text-muted">{t("label")}</span>
      <span className="font-bold">
        {totals.length > 0 ? <Amounts sums={totals} /> : t("unknown")}
      </span>
      {unpriced > 0 && (
        <span className="w-full text-xs text-gold">{t("unpriced", { count: unpriced })}</span>
      )}
    </p>
  );
}
