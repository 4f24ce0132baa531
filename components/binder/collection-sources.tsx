import { pageContext } from "@/components/shell/page-context";
import { unstyled } from "@/components/ui/markup";
import { Section } from "@/components/ui/page";
import type { Catalog, Group } from "@/lib/content/catalog/catalog";
import { DropHint } from "./drop-hint";

export async function CollectionSources({
  catalog,
  group,
  mobs,
}: {
  catalog: Catalog;
  group: Group;
  mobs: readonly string[];
}) {
  const { t, format } = await pageContext();
  const boosters = [...catalog.boosters.values()].filter(({ pool }) =>
    Object.values(pool.cards).some((cards) =>
      cards.some((card) => card.group === group.id && !card.secret),
    ),
  );
  return (
    <Section title={t("sources.collectionTitle")} className="gap-1!">
      <DropHint group={group} mobs={mobs} />
      {boosters.length > 0 && (
        <p className="text-sm text-muted">
          {t("sources.boosters", {
            boosters: format.list(boosters.map((booster) => unstyled(booster.name))),
          })}
        </p>
      )}
    </Section>
  );
}
