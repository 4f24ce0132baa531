import { itemKeeper, type Context } from "@/module-kit/site";
import { collectBonus } from "../bonus/pay";
import type { Sky } from "../store/sky";

/** What waits in a player's claim box, newest first, once the bonus that they are owed is in it. */
export async function openBox(context: Context, { hostId }: Sky, player: string) {
  await collectBonus(context, player);
  return itemKeeper().contents(context.db, hostId, player);
}
