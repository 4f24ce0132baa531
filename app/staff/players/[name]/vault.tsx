import { StackChip } from "@/components/cards/stack-chip";
import { itemPath } from "@/components/players/paths";
import { searchShelf } from "@/components/shelf/search-shelf";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import type { SearchParams } from "@/components/ui/search-params";
import { findOpenable, inCatalogOrder } from "@/lib/content/catalog/catalog";
import type { Amounts } from "@/lib/core/ledger/queries";
import { isCurrency, moduleKindOf, type Asset } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";

/** Few enough that the history below stays within reach. */
const ITEMS_PER_PAGE = 12;

export async function Vault({
  vault,
  searchParams,
}: {
  vault: Amounts;
  searchParams: SearchParams;
}) {
  const { t, catalog, view } = await pageContext();
  const held = (asset: Asset) => vault.get(asset) ?? 0;
  const isSealed = (asset: Asset) => Number(findOpenable(catalog, asset) !== undefined);
  const items = inCatalogOrder(catalog, vault)
    .map(([asset]) => asset)
    .filter((asset) => !isCurrency(asset))
    .sort((a, b) => isSealed(b) - isSealed(a));
  const { shown, controls } = await searchShelf(items, searchParams, ITEMS_PER_PAGE);
  // A module's asset may be more than its chip can show, so it links to its own page.
  const chipOf = (asset: Asset) => <StackChip item={view(asset)} amount={held(asset)} />;
  return (
    <Section
      title={t("staff.whereabouts.vault")}
      lead={t("staff.vaultCount", { copies: sum(items.map(held)), kinds: items.length })}
    >
      {items.length > 0 && (
        <>
          {(items.length > ITEMS_PER_PAGE || shown.length < items.length) && (
            <div className="lg:[&_form]:grid-cols-4">{controls.filters}</div>
          )}
          <ul className="panel grid grid-cols-2 gap-3 p-3 text-sm wrap-anywhere empty:hidden sm:grid-cols-3 xl:grid-cols-4">
            {shown.map((asset) => (
              <li
                key={asset}
                className={`flex min-w-0 ${view(asset).note ? "max-sm:col-span-2" : ""}`}
              >
                {moduleKindOf(asset) ? (
                  <Link href={itemPath(asset)}>{chipOf(asset)}</Link>
                ) : (
                  chipOf(asset)
                )}
              </li>
            ))}
          </ul>
          {controls.footer}
        </>
      )}
    </Section>
  );
}
