import { z } from "zod";
import { goodsQuery } from "@/lib/modules/goods/market/search";
import { FilterNotice } from "@/module-kit/market";
import { pageContext } from "@/module-kit/pages";
import { currencyField } from "@/module-kit/shared";
import { currenciesOf, readPriceFilter } from "@/module-kit/site";
import { Select } from "@/module-kit/ui";

/** The filters that listings and auctions share. Each page adds its `sort` and its `after`. */
export const offerQuery = goodsQuery.extend({
  currency: currencyField.optional(),
  min: z.string().optional(),
  max: z.string().optional(),
});

/** Returns the filter to search with, its fields, and what must be said about a mistyped price. */
export async function selectOffers<Query extends z.output<typeof offerQuery> & { sort?: string }>(
  query: Query,
  /** The default sort has an empty value. */
  sorts: (readonly [value: string, text: string])[],
) {
  const { t, catalog, locale } = await pageContext();
  const { bounds, unreadable, isCrossed } = readPriceFilter(query, locale);
  const currencies = currenciesOf(catalog);
  // A link may name a currency that is off, and the page would have no field to clear it with.
  const currency = currencies.find((one) => one === query.currency);
  const fields = (
    <>
      <Select name="sort" label={t("filters.sort")} defaultValue={query.sort} options={sorts} />
      {currencies.length > 1 && (
        <Select
          name="currency"
          label={t("common.currency")}
          defaultValue={currency}
          options={[
            ["", t("filters.anyCurrency")],
            ...currencies.map((one) => [one, t(`item.${one}`)] as const),
          ]}
        />
      )}
      <div className="col-span-full flex gap-2">
        {(["min", "max"] as const).map((name) => (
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
        ))}
      </div>
    </>
  );
  const notices = (
    <>
      {unreadable.map((name) => (
        <FilterNotice key={name}>{t(`filters.unreadable.${name}`)}</FilterNotice>
      ))}
      {isCrossed && <FilterNotice>{t("filters.crossed")}</FilterNotice>}
    </>
  );
  return { filter: { ...query, currency, bounds }, fields, notices };
}
