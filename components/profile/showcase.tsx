import type { OpenBinder } from "@/components/binder/open-binder";
import { ItemTile } from "@/components/cards/item-tile";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import { findCard } from "@/lib/content/catalog/catalog";
import { showcaseOf } from "@/lib/features/profiles/preferences";
import type { Asset } from "@/lib/platform/base/asset";

export async function Showcase({
  binder: { owner, isMine },
  best,
}: {
  binder: OpenBinder;
  best: Asset | null;
}) {
  const { db, t, view, catalog } = await pageContext();
  const cards = (await showcaseOf(db, owner.uuid)).filter((asset) => findCard(catalog, asset));
  return (
    <div className="leather flex flex-wrap gap-x-10 gap-y-6 p-6 sm:p-8">
      {best && (
        <Section title={t("profile.best")} className="text-center [--zoom:3] max-sm:w-full">
          <ItemTile item={view(best)} />
        </Section>
      )}
      <section className="flex min-w-0 flex-1 basis-64 flex-col gap-3">
        <div className="flex items-center justify-between gap-2">
          <h2 className="font-sans text-lg font-extrabold">{t("profile.showcase")}</h2>
          {isMine && (
            <Link href="/showcase" className="link text-sm">
              {t("profile.editShowcase")}
            </Link>
          )}
        </div>
        <ul className="sheet flex flex-1 flex-wrap content-center justify-evenly gap-3 p-4">
          {cards.length === 0 && <li className="py-6 text-muted">{t("profile.noShowcase")}</li>}
          {cards.map((asset) => (
            <li key={asset} className="w-24">
              <ItemTile item={view(asset)} />
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
