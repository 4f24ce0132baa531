import { canonicalMob } from "@/lib/contracts/minecraft/mobs";
import type { KillEvent } from "@/lib/contracts/protocol/events";

/** The ids of the game's own dimensions, which say no more than their environment does. */
const PLAIN_WORLD = /^(?:minecraft:)?(?:overworld|the_nether|the_end)$/;

/** What the ledger keeps of the kill behind a drop, for the staff's log. */
export function dropDetail({ id, entity, environment, world = "" }: KillEvent) {
  // The database refuses these characters in JSON, and would lose the whole batch of kills.
  const name = world.replaceAll("\0", "").toWellFormed();
  const detail = { event: id, mob: canonicalMob(entity), environment };
  return name && !PLAIN_WORLD.test(name) ? { ...detail, world: name } : detail;
}
