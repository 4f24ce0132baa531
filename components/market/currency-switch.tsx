import { useTranslations } from "next-intl";
import { QueryLink } from "@/components/ui/query-link";
import { currenciesOf, type Catalog } from "@/lib/content/catalog/catalog";
import type { Currency } from "@/lib/platform/base/asset";

export function CurrencySwitch({ catalog, current }: { catalog: Catalog; current: Currency }) {
  const t = useTranslations();
  const currencies = currenciesOf(catalog);
  if (currencies.length < 2) return null;
  return (
    <nav aria-label={t("common.currency")} className="segmented">
      {currencies.map((one) => (
        <QueryLink
          key={one}
          replace
          set={{ currency: one, page: null }}
          aria-current={one === current || undefined}
        >
          {t(`item.${one}`)}
        </QueryLink>
      ))}
    </nav>
  );
}
