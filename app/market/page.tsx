import { cookies } from "next/headers";
import { z } from "zod";
import { ClearFilters, ItemFilters } from "@/components/market/item-filters";
import { LayoutSwitch } from "@/components/market/layout-switch";
import { Listings } from "@/components/market/listings";
import { holdingsFor, pageContext } from "@/components/shell/page-context";
import { Checkbox } from "@/components/ui/fields";
import { FilterNotice } from "@/components/ui/filter-notice";
import { EmptyState } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { serialize } from "@/components/ui/serialized";
import { SerializedSelect } from "@/components/ui/serialized-select";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { currencyField, itemField } from "@/lib/contracts/protocol/fields";
import { itemQuery, LISTING_SORTS } from "@/lib/contracts/protocol/market";
import { audienceOrSignIn, currentViewer } from "@/lib/core/auth/adapter/viewer";
import { MARKET_LAYOUT_COOKIE } from "@/lib/features/market/layouts";
import { browseListings, isListingCursor } from "@/lib/features/market/listing-queries";
import { readPriceFilter } from "@/lib/features/market/price-filter";

const querySchema = itemQuery.extend({
  asset: itemField.optional(),
  currency: currencyField.optional(),
  min: z.string().optional(),
  max: z.string().optional(),
  missing: z.stringbool().optional(),
  sort: z.enum(LISTING_SORTS).optional(),
  after: z.string().refine(isListingCursor).optional(),
});

export default async function MarketPage({ searchParams }: { searchParams: SearchParams }) {
  const { isPlayer } = await audienceOrSignIn();
  const query = lenientQuery(querySchema, await searchParams);
  const { db, now, t, catalog, locale } = await pageContext();
  const { bounds, unreadable, isCrossed } = readPriceFilter(query, locale);
  const currencies = currenciesOf(catalog);
  // Ignore a currency that is turned off. A link may still name one, and the page would have no
  // field with which to clear it.
  const currency = currencies.find((one) => one === query.currency);
  const player = query.missing && (await currentViewer())?.player;
  const missingFrom = player ? await holdingsFor(player.uuid) : undefined;
  const filters = { ...query, currency, bounds, missingFrom };
  const { rows, next } = await browseListings(db, catalog, now, filters);
  const isList = (await cookies()).get(MARKET_LAYOUT_COOKIE)?.value === "list";

  return (
    <>
      <ItemFilters
        catalog={catalog}
        query={query}
        hasMatches={rows.length > 0}
        aside={<LayoutSwitch renderedAsList={isList} />}
      >
        <SerializedSelect
          name="sort"
          label={t("filters.sort")}
          defaultValue={query.sort}
          options={serialize(
            LISTING_SORTS.map((sort) => [
              sort === "newest" ? "" : sort,
              t(`filters.sorts.${sort}`),
            ]),
          )}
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
      {unreadable.map((name) => (
        <FilterNotice key={name}>{t(`filters.unreadable.${name}`)}</FilterNotice>
      ))}
      {isCrossed && <FilterNotice>{t("filters.crossed")}</FilterNotice>}
      <Listings
        rows={rows}
        asList={isList}
        hasSwitch
        announceNew={Object.keys(query).length === 0}
        empty={!isCrossed && <EmptyState title={t("market.none")} lead={t("market.noneHint")} />}
      />
      <CursorPager next={next} />
    </>
  );
}
