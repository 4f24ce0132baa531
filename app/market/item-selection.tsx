import { z } from "zod";
import { ClearFilters, ItemFilters } from "@/components/market/item-filters";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { Checkbox } from "@/components/ui/fields";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { searchItems } from "@/lib/content/catalog/search-items";
import { idField } from "@/lib/contracts/protocol/fields";
import { itemQuery } from "@/lib/contracts/protocol/market";
import { visitorOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { mayKnowOf } from "@/lib/core/binder/rules";

const querySchema = itemQuery.extend({
  mine: z.stringbool().optional(),
  after: idField.optional(),
});

/**
 * Returns the items that match the page's filters, and the filter form itself. Secret cards that
 * the viewer has not found are left out.
 */
export async function selectItems(searchParams: SearchParams) {
  const player = (await visitorOrSignIn())?.player?.uuid;
  const query = lenientQuery(querySchema, await searchParams);
  const [{ t, catalog }, { vault, holdings }] = await Promise.all([
    pageContext(),
    belongingsOf(player),
  ]);
  const items = searchItems(catalog, query).filter(
    (asset) => mayKnowOf(catalog, holdings, asset) && (!query.mine || vault.has(asset)),
  );
  const filters = (
    <ItemFilters catalog={catalog} query={query}>
      {player && <Checkbox name="mine" label={t("filters.mine")} defaultChecked={query.mine} />}
    </ItemFilters>
  );
  return { player, vault, query, items, filters, clear: <ClearFilters query={query} /> };
}
