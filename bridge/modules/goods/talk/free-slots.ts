import { INVENTORY_SLOTS } from "@/lib/modules/goods/menu/steps";
import type { Game } from "@/module-kit/bridge";

/** Before 1.21.5, the version that brought SNBT texts, armour and the off hand are in the same list. */
const EQUIPMENT_SLOTS = [100, 101, 102, 103, -106];

/** Newer versions write "Test passed. Count: 3", and older ones "Test passed, count: 3". */
function readCount(reply: string): number | null | undefined {
  if (reply.includes("No entity was found")) return null;
  if (reply.includes("Test failed")) return 0;
  const count = /Test passed. count: (\d+)/i.exec(reply)?.[1];
  return count === undefined ? undefined : Number(count);
}

/**
 * It counts with conditions, since the text of an inventory can run to megabytes. A player who has
 * left has no free slot.
 */
export async function countFreeSlots(game: Game, uuid: string): Promise<number> {
  const count = (path: string) => game.ask(`execute if data entity ${uuid} ${path}`, readCount);
  let used = await count("Inventory[]");
  if (used === null) return 0;
  if (!game.dialect.snbtTexts)
    for (const slot of EQUIPMENT_SLOTS) used -= (await count(`Inventory[{Slot:${slot}b}]`)) ?? 0;
  return Math.min(INVENTORY_SLOTS, Math.max(0, INVENTORY_SLOTS - used));
}
