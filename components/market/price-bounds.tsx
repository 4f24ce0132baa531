import { pageContext } from "@/components/shell/page-context";
import { FilterNotice } from "@/components/ui/filter-notice";
import { readPriceFilter } from "@/lib/features/market/price-filter";

/** Reads the prices typed in a filter. Returns them with their two fields, and what was mistyped. */
export async function priceBounds(query: { min?: string; max?: string }) {
  const { t, locale } = await pageContext();
  const { bounds, unreadable, isCrossed } = readPriceFilter(query, locale);
  const inputs = (["min", "max"] as const).map((name) => (
    <input
      key={name}
      name={name}
      inputMode="decimal"
      autoComplete="off"
      aria-label={t(`filters.${name}`)}
      placeholder={t(`filters.${name}`)}
      defaultValue={query[name]}
      aria-invalid={isCrossed || unreadable.includes(name)}
      className="input"
    />
  ));
  const notices = (
    <>
      {unreadable.map((name) => (
        <FilterNotice key={name}>{t(`filters.unreadable.${name}`)}</FilterNotice>
      ))}
      {isCrossed && <FilterNotice>{t("filters.crossed")}</FilterNotice>}
    </>
  );
  return { bounds, isCrossed, inputs, notices };
}
