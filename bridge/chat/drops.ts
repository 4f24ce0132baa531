import { groupBy } from "@/lib/platform/base/lists";
import { isOutage, type Bridge } from "../context";
import { CAN_RECEIVE } from "../game/items";
import { SiteError } from "../site/client";
import { callOnce } from "../site-calls";
import { announceDrop, sound } from "./announcements";

/** Caps the messages to one player, because an hour's drops can arrive together after an outage. */
const MAX_DROPS_ANNOUNCED = 5;

/**
 * With `drops.to_inventory`, asks the site to send a pack that has dropped into the vault on to the
 * game. It is then delivered like any withdrawal, and announced at that point. Returns false if the
 * pack stays in the vault.
 */
async function sendToInventory(bridge: Bridge, player: string, asset: string): Promise<boolean> {
  const { game, profile, turnedOff } = bridge;
  if (!game || !profile?.dropsToInventory || turnedOff.has("withdrawals")) return false;
  try {
    if (!(await game.passes(`as ${player} ${CAN_RECEIVE}`))) return false;
    await callOnce(bridge, (idempotencyKey) =>
      bridge.site("sendToGame", { asset, amount: 1, asDrop: true }, { player, idempotencyKey }),
    );
    return true;
  } catch (error) {
    if (error instanceof SiteError || isOutage(error)) return false;
    throw error;
  }
}

export async function announceDrops(bridge: Bridge, drops: { player: string; asset: string }[]) {
  for (const [uuid, found] of groupBy(drops, ({ player }) => player)) {
    for (const { asset } of found.slice(-MAX_DROPS_ANNOUNCED))
      if (!(await sendToInventory(bridge, uuid, asset))) await announceDrop(bridge, uuid, asset);
    await sound(bridge, uuid, "drop.sound");
  }
}
