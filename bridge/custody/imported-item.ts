import { MAX_ITEM_DATA_BYTES } from "@/lib/contracts/protocol/game-link";
import type { Bridge } from "../context";
import type { Game } from "../game/game";
import { readEntityData } from "../game/replies";

/** An item's custom data. Null if it has none, or if it is too long to be repeated in a command. */
function readCompound(reply: string): string | null | undefined {
  const data = / has the following entity data: (\{.*\})\s*$/.exec(reply)?.[1];
  if (data === undefined) return readEntityData(reply) === undefined ? undefined : null;
  return Buffer.byteLength(data) <= MAX_ITEM_DATA_BYTES && !data.includes("<...>") ? data : null;
}

/**
 * Identifies the item in hand, if it is a card of the former plugin that an import left in the
 * game. Its data is read once, and only items with exactly that data are taken. So a holo, or a
 * copy from a menu, is never taken in place of a plain card.
 */
export async function identifyImported(bridge: Bridge, game: Game, uuid: string) {
  const held = `data get entity ${uuid} SelectedItem`;
  const data = await game.ask(`${held}.components."minecraft:custom_data"`, readCompound);
  if (!data) return undefined;
  const amount = Math.max(1, Number(await game.ask(`${held}.count`, readEntityData)) || 1);
  const { id, item } = await bridge.site("getImportedItem", { data });
  return { withdrawal: id, amount, look: item, matching: `*[custom_data=${data}]` };
}
