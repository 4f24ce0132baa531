import type { ReactNode } from "react";
import { z } from "zod";
import { ClearFilters, ItemFilters } from "@/components/market/item-filters";
import { priceBounds } from "@/components/market/price-bounds";
import { holdingsFor, pageContext } from "@/components/shell/page-context";
import { Checkbox } from "@/components/ui/fields";
import { serialize } from "@/components/ui/serialized";
import { SerializedSelect } from "@/components/ui/serialized-select";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { currencyField, itemField } from "@/lib/contracts/protocol/fields";
import { itemQuery } from "@/lib/contracts/protocol/market";
import { audienceOrSignIn, currentViewer } from "@/lib/core/auth/adapter/viewer";

/** The filters that listings and auctions share. Each page adds its `sort` and its `after`. */
export const offerQuery = itemQuery.extend({
  asset: itemField.optional(),
  currency: currencyField.optional(),
  min: z.string().optional(),
  max: z.string().optional(),
  missing: z.stringbool().optional(),
});

interface Options {
  /** The default sort has an empty value. */
  sorts: (readonly [value: string, text: string])[];
  aside?: ReactNode;
}

/** Checks that the viewer may browse. Returns the filter to search with, and its form. */
export async function selectOffers<Query extends z.output<typeof offerQuery> & { sort?: string }>(
  query: Query,
  { sorts, aside }: Options,
) {
  const { isPlayer } = await audienceOrSignIn();
  const { t, catalog } = await pageContext();
  const { bounds, isCrossed, inputs, notices } = await priceBounds(query);
  const currencies = currenciesOf(catalog);
  // Ignore a currency that is turned off. A link may still name one, and the page would have no
  // field with which to clear it.
  const currency = currencies.find((one) => one === query.currency);
  const player = query.missing && (await currentViewer())?.player;
  const missingFrom = player ? await holdingsFor(player.uuid) : undefined;
  const formFor = (found: readonly unknown[]) => (
    <>
      <ItemFilters catalog={catalog} query={query} hasMatches={found.length > 0} aside={aside}>
        <SerializedSelect
          name="sort"
          label={t("filters.sort")}
          defaultValue={query.sort}
          options={serialize(sorts)}
        />
        {currencies.length > 1 && (
          <SerializedSelect
            name="currency"
            label={t("common.currency")}
            defaultValue={query.currency}
            options={serialize([
              ["", t("filters.anyCurrency")],
              ...currencies.map((one) => [one, t(`item.${one}`)] as const),
            ])}
          />
        )}
        {inputs}
        {isPlayer && (
          <Checkbox
            name="missing"
            label={t("filters.missing")}
            defaultChecked={query.missing}
            className="max-sm:col-span-2"
          />
        )}
        <ClearFilters query={query} />
      </ItemFilters>
      {notices}
    </>
  );
  return { isPlayer, isCrossed, formFor, filter: { ...query, currency, bounds, missingFrom } };
}
