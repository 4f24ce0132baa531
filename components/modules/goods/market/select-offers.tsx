import { z } from "zod";
import { goodsQuery } from "@/lib/modules/goods/market/search";
import { priceBounds } from "@/module-kit/market";
import { pageContext } from "@/module-kit/pages";
import { currencyField } from "@/module-kit/shared";
import { currenciesOf } from "@/module-kit/site";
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
  const { t, catalog } = await pageContext();
  const { bounds, inputs, notices } = await priceBounds(query);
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
      <div className="col-span-full flex gap-2">{inputs}</div>
    </>
  );
  return { filter: { ...query, currency, bounds }, fields, notices };
}
