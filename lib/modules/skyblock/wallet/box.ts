import { itemKeeper, type Context } from "@/module-kit/site";
import { collectBonus } from "../bonus/pay";
import type { Sky } from "../store/sky";

/**
 * What waits in a player's claim box, newest first. The bonus that they are owed is paid into it first,
 * if they have been owed it for at least `leastAgeMs`.
 */
export async function openBox(context: Context, { hostId }: Sky, player: string, leastAgeMs = 0) {
  await collectBonus(context, player, leastAgeMs);
  return itemKeeper().contents(context.db, hostId, player);
}
