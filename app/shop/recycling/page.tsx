import { searchShelf } from "@/components/shelf/search-shelf";
import { pageContext, vaultFor } from "@/components/shell/page-context";
import { Recycler } from "@/components/shop/recycler";
import type { SearchParams } from "@/components/ui/search-params";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { recyclablesIn } from "@/lib/features/recycling/recyclables";
import { sha256 } from "@/lib/platform/base/tokens";

export default async function RecyclingPage({ searchParams }: { searchParams: SearchParams }) {
  const { uuid } = await playerOrSignIn();
  const [{ t, catalog, view }, vault] = await Promise.all([pageContext(), vaultFor(uuid)]);
  const cards = recyclablesIn(catalog, vault);
  const { shown, controls } = await searchShelf(
    cards.map(({ asset }) => asset),
    searchParams,
  );
  const onPage = new Set(shown);
  return (
    <>
      <p className="text-muted">{t("recycle.lead")}</p>
      <Recycler
        cards={cards
          .filter(({ asset }) => onPage.has(asset))
          .map((card) => ({ ...card, item: view(card.asset) }))}
        controls={cards.length > 0 ? controls : null}
        revision={sha256(JSON.stringify(cards))}
        packs={[...catalog.packs.values()].map(({ asset }) => view(asset))}
      />
    </>
  );
}
