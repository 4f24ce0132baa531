import { unstyled } from "@/components/ui/markup";
import { perCatalog, type Catalog, type Group } from "@/lib/content/catalog/catalog";
import type { Locale } from "@/lib/platform/i18n/locales";
import { languageOf } from "@/lib/platform/i18n/translator";
import { dropHint } from "./drop-hint";

/** Each booster's name, with the collections of the cards that it holds, secret cards aside. */
const boostersOf = perCatalog((catalog) =>
  [...catalog.boosters.values()].map(({ name, pool }) => {
    const cards = Object.values(pool.cards).flat();
    const groups = new Set(cards.filter((card) => !card.secret).map((card) => card.group));
    return { name: unstyled(name), groups };
  }),
);

interface Props {
  locale: Locale;
  catalog: Catalog;
  group: Group;
  mobs: readonly string[];
}

export function CollectionSources({ locale, catalog, group, mobs }: Props) {
  const { t, format } = languageOf(locale);
  const hint = dropHint(locale, catalog, group, mobs);
  const boosters = boostersOf(catalog).flatMap(({ name, groups }) =>
    groups.has(group.id) ? name : [],
  );
  return (
    <section className="grid gap-1 text-sm text-muted">
      <h2 className="font-sans text-lg font-extrabold text-ink">{t("sources.collectionTitle")}</h2>
      {hint && <p>{hint}</p>}
      {boosters.length > 0 && <p>{t("sources.boosters", { boosters: format.list(boosters) })}</p>}
    </section>
  );
}
