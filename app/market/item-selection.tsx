import { z } from "zod";
import { ClearFilters, ItemFilters } from "@/components/market/item-filters";
import { maskedViewer } from "@/components/market/masked-view";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { Checkbox } from "@/components/ui/fields";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { idField } from "@/lib/contracts/protocol/fields";
import { itemQuery } from "@/lib/contracts/protocol/market";
import { visitorOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { searchKnowable } from "@/lib/features/market/masks";
import { splitCard, type Asset } from "@/lib/platform/base/asset";

const querySchema = itemQuery.extend({
  mine: z.stringbool().optional(),
  missing: z.stringbool().optional(),
  after: idField.optional(),
});

const isHolo = (asset: Asset) => Number(splitCard(asset)?.holo === true);

/**
 * Returns the items that match the page's filters, and the filter form itself. Secret cards that
 * the viewer has not found are left out, and `view` masks the others.
 */
export async function selectItems(searchParams: SearchParams) {
  const player = (await visitorOrSignIn())?.player?.uuid;
  const query = lenientQuery(querySchema, await searchParams);
  const [{ t, catalog }, { vault, holdings }, { view, isMasked }] = await Promise.all([
    pageContext(),
    belongingsOf(player),
    maskedViewer(),
  ]);
  const items = searchKnowable(catalog, query, holdings, isMasked)
    .filter((asset) => !query.mine || vault.has(asset))
    .filter((asset) => !query.missing || (splitCard(asset) && !holdings.has(asset)))
    // Holos go last, because mixing them in would show every card twice in a row.
    .sort((a, b) => isHolo(a) - isHolo(b));
  const filters = (
    <ItemFilters catalog={catalog} query={query}>
      {player && (
        <div className="flex flex-wrap gap-x-4 max-sm:col-span-2 lg:-my-1 lg:flex-col lg:justify-center lg:*:min-h-6">
          <Checkbox name="mine" label={t("filters.mine")} defaultChecked={query.mine} />
          <Checkbox name="missing" label={t("filters.missing")} defaultChecked={query.missing} />
        </div>
      )}
    </ItemFilters>
  );
  const clear = <ClearFilters query={query} />;
  return { player, vault, query, items, view, isMasked, filters, clear };
}
