import { pageContext, vaultFor } from "@/components/shell/page-context";
import { Recycler } from "@/components/shop/recycler";
import { inCatalogOrder } from "@/lib/content/catalog/catalog";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { salvageOf } from "@/lib/features/recycling/rules";

export default async function RecyclingPage() {
  const { uuid } = await playerOrSignIn();
  const [{ t, catalog, view }, vault] = await Promise.all([pageContext(), vaultFor(uuid)]);
  const cards = inCatalogOrder(catalog, vault).flatMap(([asset, held]) => {
    const salvage = salvageOf(catalog, asset);
    return salvage
      ? [{ item: view(asset), held, dust: salvage.dust, packPercent: salvage.packPercent }]
      : [];
  });
  return (
    <>
      <p className="text-muted">{t("recycle.lead")}</p>
      <Recycler cards={cards} packs={[...catalog.packs.values()].map(({ asset }) => view(asset))} />
    </>
  );
}
