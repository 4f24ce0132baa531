import { useTranslations } from "next-intl";
import { CURRENCIES, type Currency } from "@/lib/platform/base/asset";
import { Amount } from "./amount";

/** A player's balance in each currency. A currency that is turned off has no entry. */
export type Funds = Partial<Record<Currency, number>>;

interface Props {
  funds: Funds;
  /** What screen readers say before the amounts, if they are not the viewer's own. */
  label?: string | undefined;
  className?: string;
}

export function Purse({ funds, label, className = "" }: Props) {
  const t = useTranslations("common");
  return (
    <p
      className={`flex min-h-10 items-center gap-3 rounded-lg border border-seam bg-night px-3 ${className}`}
    >
      <span className="sr-only">{label ?? t("youHave")}</span>
      {CURRENCIES.map(
        (currency) =>
          funds[currency] !== undefined && (
            <Amount key={currency} currency={currency} value={funds[currency]} />
          ),
      )}
    </p>
  );
}
