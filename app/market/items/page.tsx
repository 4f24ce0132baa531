import { ItemTile } from "@/components/cards/item-tile";
import { itemPath } from "@/components/players/paths";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { EmptyState } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { paginate, type SearchParams } from "@/components/ui/search-params";
import { selectItems } from "../item-selection";

const ITEMS_PER_PAGE = 60;

export default async function ItemsPage({ searchParams }: { searchParams: SearchParams }) {
  const { vault, query, items, view, filters, clear } = await selectItems(searchParams);
  const { t } = await pageContext();
  const { page, pages, shown } = paginate(items, ITEMS_PER_PAGE, (await searchParams).page);
  return (
    <>
      {filters}
      {shown.length === 0 ? (
        <EmptyState title={t("common.noMatch")}>{clear}</EmptyState>
      ) : (
        <div className="panel grid gap-5 p-3 sm:p-5">
          <p className="text-muted">{t(query.mine ? "market.pickToSell" : "market.pickItem")}</p>
          <ul className="tiles">
            {shown.map(view).map((item) => (
              <li key={item.asset}>
                <Link
                  href={itemPath(item.asset)}
                  className="block transition-transform hover:-translate-y-1"
                >
                  <ItemTile item={item} count={vault.get(item.asset)} />
                </Link>
              </li>
            ))}
          </ul>
        </div>
      )}
      {pages > 1 && <Pager page={page} pages={pages} />}
    </>
  );
}
