import { pageContext } from "@/components/shell/page-context";
import type { Group } from "@/lib/content/catalog/catalog";
import { mobName } from "@/lib/contracts/minecraft/mobs";

/** Says how the collection's pack drops. `mobs` lists the mobs that may be named to the viewer. */
export async function DropHint({ group, mobs }: { group: Group; mobs: readonly string[] }) {
  const { t, format, locale } = await pageContext();
  const count = group.package_drop_chance;
  if (!group.pack || count === 0 || group.droppedBy.size === 0) return null;

  const places = format.list(group.environments.map((place) => t(`sources.places.${place}`)));
  const names = mobs.map((mob) => mobName(mob, locale));
  // A secret card's mob does not even count towards "others", which would hint at the card.
  const hasOthers = group.cards.some(
    (card) => !card.secret && card.entity && !mobs.includes(card.entity),
  );
  return (
    <p className="text-sm text-muted">
      {places ? t("sources.dropIn", { count, places }) : t("sources.drop", { count })}{" "}
      {names.length > 0 &&
        t("sources.mobs", {
          mobs: format.list(hasOthers ? [...names, t("sources.otherMobs")] : names),
        })}
    </p>
  );
}
