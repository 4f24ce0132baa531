import { useTranslations } from "next-intl";
import { currenciesOf, type Catalog } from "@/lib/content/catalog/catalog";
import type { Amounts } from "@/lib/core/ledger/queries";
import { Amount } from "./amount";

/** A player's balance in each currency. A currency that is turned off has no entry. */
export type Funds = Partial<Record<"dust" | "money", number>>;

export const fundsIn = (catalog: Catalog, vault: Amounts): Funds =>
  Object.fromEntries(currenciesOf(catalog).map((currency) => [currency, vault.get(currency) ?? 0]));

export function Wallet({ catalog, vault }: { catalog: Catalog; vault: Amounts }) {
  const t = useTranslations("common");
  return (
    <p className="flex min-h-10 items-center gap-3 rounded-lg border border-seam bg-night px-3">
      <span className="sr-only">{t("youHave")}</span>
      {currenciesOf(catalog).map((currency) => (
        <Amount key={currency} currency={currency} value={vault.get(currency) ?? 0} />
      ))}
    </p>
  );
}
