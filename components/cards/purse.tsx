import { useTranslations } from "next-intl";
import { CURRENCIES, type Currency } from "@/lib/platform/base/asset";
import { Amount } from "./amount";

/** A player's balance in each currency. A currency that is turned off has no entry. */
export type Funds = Partial<Record<Currency, number>>;

export function Purse({ funds, className = "" }: { funds: Funds; className?: string }) {
  const t = useTranslations("common");
  return (
    <p
      className={`flex min-h-10 items-center gap-3 rounded-lg border border-seam bg-night px-3 ${className}`}
    >
      <span className="sr-only">{t("youHave")}</span>
      {CURRENCIES.map(
        (currency) =>
          funds[currency] !== undefined && (
            <Amount key={currency} currency={currency} value={funds[currency]} />
          ),
      )}
    </p>
  );
}
