import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { cardAsset } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import { announceCards, type DrawnCard } from "../chat/announcements";
import { codeOf, say } from "../chat/messages";
import { revealCards } from "../chat/reveal";
import type { Bridge } from "../context";
import { identifyMarked } from "../custody/identify-held";
import { depositFirst } from "../custody/take-item";
import type { Game } from "../game/game";
import type { Hand } from "../game/items";
import { callOnce } from "../site-calls";

const openables = ({ profile }: Bridge) => profile?.openables.map(({ asset }) => asset) ?? [];

async function openOnSite(bridge: Bridge, player: string, asset: string): Promise<DrawnCard[]> {
  const { cards } = await callOnce(bridge, (idempotencyKey) =>
    bridge.site("open", { asset }, { player, idempotencyKey }),
  );
  const assets = cards.map(({ id, holo }) => cardAsset(id, holo));
  // The pack is already opened, so announce its cards even if their names cannot be fetched.
  const looks = await bridge
    .site("getItems", { assets: distinct(assets).join(",") })
    .catch(() => undefined);
  return cards.map(({ id, holo, new: isNew }) => {
    const asset = cardAsset(id, holo);
    const bare = { asset, name: escapeMarkup(id), lore: [], glint: holo, model: null };
    return { look: looks?.rows.find((row) => row.asset === asset) ?? bare, isNew };
  });
}

/**
 * Moves one pack from a hand to the vault, and returns its asset. Returns undefined if that hand
 * holds no pack, and null if the pack could not be deposited.
 */
async function takeHeldPack(bridge: Bridge, game: Game, uuid: string, hand?: Hand) {
  // Do not look for an imported item. The plugin's packs are not imported, and an unknown item in
  // hand must not stop the opening.
  const held = await identifyMarked(bridge, game, uuid, hand);
  if (!held || !openables(bridge).includes(held.look.asset)) return undefined;
  return (await depositFirst(bridge, game, uuid, { ...held, amount: 1 })) ? held.look.asset : null;
}

/** Chooses the pack that was clicked, else the one in hand, else any in the vault. */
async function choosePack(bridge: Bridge, game: Game, uuid: string, code: number) {
  if (code !== 1) return openables(bridge).find((asset) => codeOf(asset) === code);
  const held = await takeHeldPack(bridge, game, uuid);
  if (held !== undefined) return held;
  const { vault } = await bridge.site("getPlayer", {}, { player: uuid });
  return openables(bridge).find((asset) => vault[asset]);
}

/** Answers `/trigger classeur.open`. */
export async function openPack(bridge: Bridge, game: Game, uuid: string, code: number) {
  const pack = await choosePack(bridge, game, uuid, code);
  if (pack === undefined) await say(bridge, uuid, "opening.no_pack");
  if (pack) await announceCards(bridge, uuid, await openOnSite(bridge, uuid, pack));
}

/** Opens the pack item that a player has used. If it has left that hand since, nothing is opened. */
export async function openUsedPack(bridge: Bridge, game: Game, uuid: string, hand: Hand) {
  const pack = await takeHeldPack(bridge, game, uuid, hand);
  if (pack) await revealCards(bridge, game, uuid, pack, await openOnSite(bridge, uuid, pack));
}
