import { unstyled } from "@/components/ui/markup";
import type { Catalog, Group } from "@/lib/content/catalog/catalog";
import { boostersDroppedIn, isPastEvent } from "@/lib/content/catalog/event-states";
import { mobName } from "@/lib/contracts/minecraft/mobs";
import type { Locale } from "@/lib/platform/i18n/locales";
import { languageOf } from "@/lib/platform/i18n/translator";

/** One sentence for each thing that the collection's mobs drop. */
function dropsOf(locale: Locale, catalog: Catalog, group: Group): string[] {
  const { t, format } = languageOf(locale);
  const places = format.list(group.environments.map((place) => t(`sources.places.${place}`)));
  const count = group.package_drop_chance;
  if (group.pack && count > 0)
    return [places ? t("sources.dropIn", { count, places }) : t("sources.drop", { count })];
  return boostersDroppedIn(catalog, group).map(({ name, drop_chance }) => {
    const values = { booster: unstyled(name), count: drop_chance, places };
    return t(places ? "sources.boosterDropIn" : "sources.boosterDrop", values);
  });
}

/**
 * Says how the collection's pack or boosters drop. `mobs` lists the mobs that may be named to the
 * viewer.
 */
export function dropHint(
  locale: Locale,
  catalog: Catalog,
  group: Group,
  mobs: readonly string[],
): string | null {
  const { t, format } = languageOf(locale);
  if (isPastEvent(catalog, group)) return t("sources.eventOver");
  const drop = dropsOf(locale, catalog, group).join(" ");
  if (!drop || group.droppedBy.size === 0) return null;
  if (mobs.length === 0) return drop;

  const names = mobs.map((mob) => mobName(mob, locale));
  // A secret card's mob does not even count towards "others", which would hint at the card.
  const hasOthers = group.cards.some(
    (card) => !card.secret && card.entity && !mobs.includes(card.entity),
  );
  const listed = format.list(hasOthers ? [...names, t("sources.otherMobs")] : names);
  return `${drop} ${t("sources.mobs", { mobs: listed })}`;
}
