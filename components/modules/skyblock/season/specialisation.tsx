import { bonusPercent } from "@/lib/modules/skyblock/bonus/rules";
import { currentSeason } from "@/lib/modules/skyblock/seasons/calendar";
import { specialisationOf } from "@/lib/modules/skyblock/seasons/rotation";
import type { Faction } from "@/lib/modules/skyblock/world/factions";
import type { Specialisation } from "@/lib/modules/skyblock/world/work";
import { itemName } from "@/module-kit/items";
import { itemAddress } from "@/module-kit/shared";
import { skyContext } from "../context";

const ICONS = {
  farming: "wheat",
  mining: "iron_pickaxe",
  ranching: "beef",
  exploration: "compass",
  forestry: "oak_sapling",
} satisfies Record<Specialisation, string>;

export function SpecialisationIcon({ of, size = 36 }: { of: Specialisation; size?: number }) {
  return <img src={itemAddress(ICONS[of])} alt="" width={size} height={size} />;
}

/** A faction's specialisation this season, with its bonus. */
export async function FactionSpecialisation({ faction }: { faction: Faction }) {
  const { t, sky, now, settings } = await skyContext();
  const own = specialisationOf(currentSeason(sky, now), faction);
  return (
    <p className="sky-specialisation" data-faction={faction}>
      <SpecialisationIcon of={own} />
      <b>{t(`skyblock.seasons.specialisations.${own}`)}</b>
      <small>{t("skyblock.seasons.bonus", { percent: bonusPercent(settings) })}</small>
    </p>
  );
}

export async function Products({ of }: { of: Specialisation }) {
  const { t, settings, locale } = await skyContext();
  const items = settings.products[of];
  if (items.length === 0)
    return <p className="text-sm text-muted">{t("skyblock.seasons.page.noProducts")}</p>;
  return (
    <div className="sky-products">
      {items.map((item) => {
        const name = itemName(item, locale);
        return <img key={item} src={itemAddress(item)} alt={name} title={name} loading="lazy" />;
      })}
    </div>
  );
}
