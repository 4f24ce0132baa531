import { fundsIn } from "@/components/cards/wallet";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { BoosterNote } from "@/components/shop/booster-note";
import { ComingSoon } from "@/components/shop/coming-soon";
import { Odds } from "@/components/shop/odds";
import { Shelves } from "@/components/shop/shelves";
import { EmptyState } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { paginate, type SearchParams } from "@/components/ui/search-params";
import { openables } from "@/lib/content/catalog/catalog";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { saleOf, shopShelves } from "@/lib/features/shop/rules";

const ARTICLES_PER_PAGE = 30;

export default async function ShopPage({ searchParams }: { searchParams: SearchParams }) {
  const { uuid } = await playerOrSignIn();
  const [{ now, t, catalog, view }, { vault, holdings }] = await Promise.all([
    pageContext(),
    belongingsOf(uuid),
  ]);
  const articles = openables(catalog).flatMap(({ asset, pool }) =>
    shopShelves(catalog, holdings, now, [asset]).map(({ prices, contents, lastDay }) => ({
      item: view(asset),
      prices,
      contents,
      note: <BoosterNote pool={pool} sale={saleOf(catalog, asset, now)} />,
      odds: <Odds pool={pool} holdings={holdings} />,
      isLimited: lastDay !== undefined,
    })),
  );
  // What is about to leave the shop comes first.
  articles.sort((a, b) => Number(b.isLimited) - Number(a.isLimited));
  const { page, pages, shown } = paginate(articles, ARTICLES_PER_PAGE, (await searchParams).page);
  return (
    <>
      {articles.length === 0 && <EmptyState title={t("shop.empty")} />}
      <Shelves
        articles={shown}
        funds={fundsIn(catalog, vault)}
        className="sm:[--zoom:3] lg:grid-cols-5"
      />
      {pages > 1 && <Pager page={page} pages={pages} />}
      <ComingSoon />
    </>
  );
}
