import { itemName } from "@/module-kit/items";
import { escapeMarkup } from "@/module-kit/shared";
import type { Visit } from "@/module-kit/site";
import { productionOf } from "../bonus/queries";

const ITEMS_NAMED = 3;

/** The player's bonus in a season, with the items that make up most of it. Nothing until there is one. */
export async function bonusLines(visit: Visit, season: number): Promise<string[]> {
  const { t, locale, context, player } = visit;
  const earned = (await productionOf(context.db, player, season)).filter(({ bonus }) => bonus > 0);
  if (earned.length === 0) return [];
  const items = earned
    .slice(0, ITEMS_NAMED)
    .map(({ item, bonus: count }) =>
      t("skyblock.bonus.menuItem", { count, item: escapeMarkup(itemName(item, locale)) }),
    );
  const more = earned.length - items.length;
  return [t("skyblock.bonus.menu", { items: items.join(", "), more })];
}
