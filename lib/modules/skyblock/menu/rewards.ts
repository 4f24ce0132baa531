import { itemName } from "@/module-kit/items";
import { escapeMarkup } from "@/module-kit/shared";
import { itemKeeper, whyItemsWait, type Screen, type Visit } from "@/module-kit/site";
import { packFor } from "../config/packs";
import type { Reward } from "../rewards/reward";
import { loadSky } from "../store/sky";

/** Each part of a reward in words, as in "16 × Torch". */
export function rewardParts(visit: Visit, { credits, items = {}, packs = {} }: Reward): string[] {
  const { t, item, locale, catalog } = visit;
  return [
    ...(credits ? [`<aqua>${t("skyblock.rewards.credits", { count: credits })}</aqua>`] : []),
    ...Object.entries(items).map(
      ([id, count]) => `${count > 1 ? `${count} × ` : ""}${escapeMarkup(itemName(id, locale))}`,
    ),
    ...Object.entries(packs).flatMap(([id, count]) => {
      const pack = packFor(catalog, id);
      return pack ? item(pack.asset, count) : [];
    }),
  ];
}

/**
 * How the claim box's items reach this player's inventory: a task for the bridge, or a line that says
 * why they wait. With no `items`, the task sends the whole box.
 */
export async function wayToInventory(visit: Visit, items?: Reward["items"]) {
  const { t, context } = visit;
  const { hostId } = await loadSky(context.db, context.now());
  const obstacle = await whyItemsWait(context.db, hostId);
  if (obstacle || hostId === null)
    return { why: t(`skyblock.box.waits.${obstacle ?? "no_server"}`) };
  if (visit.isMirror) return { why: t("failure.mirror_mode") };
  if (visit.isFrozen) return { why: t("failure.account_frozen") };
  if (!visit.mayDeal) return { why: t("skyblock.box.waits.offline_mode") };
  const task = itemKeeper().task(hostId, items);
  return visit.can(task.name) ? { task } : { why: t("skyblock.box.waits.elsewhere") };
}

/** Completes the screen of a claim, so that the items just paid go to the inventory if they fit. */
export async function withItemsSent(visit: Visit, paid: Reward, screen: Screen): Promise<Screen> {
  if (Object.keys(paid.items ?? {}).length === 0) return screen;
  const { task, why } = await wayToInventory(visit, paid.items);
  if (task) return { ...screen, thenTask: task };
  const line = `<gray>${visit.t("skyblock.box.inBox")} ${why}`;
  return { ...screen, lines: [...(screen.lines ?? []), line] };
}
