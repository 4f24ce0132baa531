import { ChevronLeft } from "lucide-react";
import { command } from "@/components/deliveries/command";
import { DeliveryRows } from "@/components/deliveries/delivery-rows";
import { WithdrawTile } from "@/components/deliveries/withdraw-form";
import { ClearFilters, ItemFilters } from "@/components/market/item-filters";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { EmptyState, PageHeader, Section } from "@/components/ui/page";
import { CursorPager, Pager } from "@/components/ui/pager";
import { lenientQuery, paginate, type SearchParams } from "@/components/ui/search-params";
import { searchItems } from "@/lib/content/catalog/search-items";
import { idField } from "@/lib/contracts/protocol/fields";
import { itemQuery } from "@/lib/contracts/protocol/market";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { deliveriesOf } from "@/lib/core/deliveries/queries";
import { splitCard, type Asset } from "@/lib/platform/base/asset";

const ITEMS_PER_PAGE = 36;

const querySchema = itemQuery.extend({ after: idField.optional() });
const packsFirst = (a: Asset, b: Asset) => Number(!splitCard(b)) - Number(!splitCard(a));

export const generateMetadata = titled("deliveries.title");

export default async function GamePage({ searchParams }: { searchParams: SearchParams }) {
  const player = await playerOrSignIn();
  const given = await searchParams;
  const query = lenientQuery(querySchema, given);
  const { db, t, catalog, view } = await pageContext();
  const [{ vault }, deliveries] = await Promise.all([
    belongingsOf(player.uuid),
    deliveriesOf(db, player.uuid, query.after),
  ]);
  const owns = (asset: Asset) => vault.has(asset);
  const items = searchItems(catalog, query).filter(owns).sort(packsFirst);
  const hasItems = items.length > 0 || searchItems(catalog, {}).some(owns);
  const { page, pages, shown } = paginate(items, ITEMS_PER_PAGE, given.page);

  return (
    <Messages only={["withdrawal"]}>
      <div>
        <Link
          href="/vault"
          className="-ml-1 inline-flex items-center text-sm font-bold text-muted hover:text-ink"
        >
          <ChevronLeft size={18} /> {t("vault.title")}
        </Link>
        <PageHeader title={t("deliveries.title")} lead={t.rich("deliveries.lead", { command })} />
      </div>
      <div className="flex flex-row-reverse flex-wrap items-start gap-6">
        <Section title={t("deliveries.mine")} className="grow basis-80">
          {deliveries.rows.length === 0 ? (
            <p className="panel p-4 text-sm text-muted">{t("deliveries.none")}</p>
          ) : (
            <div
              role="log"
              aria-label={t("deliveries.mine")}
              tabIndex={0}
              className="max-h-72 overflow-y-auto rounded-xl lg:max-h-168"
            >
              <DeliveryRows rows={deliveries.rows} owner={player} />
            </div>
          )}
          <CursorPager next={deliveries.next} />
        </Section>
        <Section
          title={t("deliveries.choose")}
          className="grow-12 basis-104 lg:[&>form]:grid-cols-[repeat(auto-fit,minmax(9rem,1fr))]"
        >
          {hasItems && <ItemFilters catalog={catalog} query={query} />}
          <div className="panel px-3 py-5 sm:px-5">
            {!hasItems && (
              <EmptyState title={t("deliveries.nothing")} lead={t("vault.noPacksHint")} />
            )}
            {hasItems && items.length === 0 && (
              <EmptyState title={t("common.noMatch")}>
                <ClearFilters query={query} />
              </EmptyState>
            )}
            <ul className="tiles empty:hidden">
              {shown.map((asset) => (
                <li key={asset}>
                  <WithdrawTile item={view(asset)} held={vault.get(asset) ?? 0} />
                </li>
              ))}
            </ul>
          </div>
          {pages > 1 && <Pager page={page} pages={pages} />}
        </Section>
      </div>
    </Messages>
  );
}
