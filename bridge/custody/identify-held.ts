import type { Bridge } from "../context";
import type { Game } from "../game/game";
import { heldItem, type Hand } from "../game/items";
import { identifyImported } from "./imported-item";

/**
 * Asks the site what the marked item in a hand is. Because this comes first, no item is taken while
 * the site is down or does not know it.
 */
export async function identifyMarked(bridge: Bridge, game: Game, uuid: string, hand?: Hand) {
  const held = await heldItem(game, uuid, hand);
  if (!held) return undefined;
  const { item } = await bridge.site("getMarkedItem", { id: held.withdrawal });
  return { ...held, look: item };
}

export const identifyHeld = async (bridge: Bridge, game: Game, uuid: string) =>
  (await identifyMarked(bridge, game, uuid)) ?? identifyImported(bridge, game, uuid);
