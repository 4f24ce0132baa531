import type { Bridge } from "../context";
import type { Game } from "../game/game";
import { heldItem, type Hand } from "../game/items";
import { SiteError } from "../site/client";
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

/**
 * Like `identifyHeld`, for a hand that a module may take instead. An item that only carries another
 * plugin's data is then no mistake: it is just not a card.
 */
export const identifyIfCard = async (bridge: Bridge, game: Game, uuid: string) =>
  (await identifyMarked(bridge, game, uuid)) ??
  identifyImported(bridge, game, uuid).catch((error: unknown) => {
    if (error instanceof SiteError && error.code === "not_found") return undefined;
    throw error;
  });
