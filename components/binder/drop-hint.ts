import type { Group } from "@/lib/content/catalog/catalog";
import { mobName } from "@/lib/contracts/minecraft/mobs";
import type { Locale } from "@/lib/platform/i18n/locales";
import { languageOf } from "@/lib/platform/i18n/translator";

/** Says how the collection's pack drops. `mobs` lists the mobs that may be named to the viewer. */
export function dropHint(locale: Locale, group: Group, mobs: readonly string[]): string | null {
  const count = group.package_drop_chance;
  if (!group.pack || count === 0 || group.droppedBy.size === 0) return null;

  const { t, format } = languageOf(locale);
  const places = format.list(group.environments.map((place) => t(`sources.places.${place}`)));
  const drop = places ? t("sources.dropIn", { count, places }) : t("sources.drop", { count });
  if (mobs.length === 0) return drop;

  const names = mobs.map((mob) => mobName(mob, locale));
  // A secret card's mob does not even count towards "others", which would hint at the card.
  const hasOthers = group.cards.some(
    (card) => !card.secret && card.entity && !mobs.includes(card.entity),
  );
  const listed = format.list(hasOthers ? [...names, t("sources.otherMobs")] : names);
  return `${drop} ${t("sources.mobs", { mobs: listed })}`;
}
