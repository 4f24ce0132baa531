import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { cardAsset } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import { announceCards, listCards, type DrawnCard } from "../chat/announcements";
import { codeOf, say } from "../chat/messages";
import { revealCards } from "../chat/reveal";
import type { Bridge } from "../context";
import { identifyMarked } from "../custody/identify-held";
import { depositAndSpend, type Taking } from "../custody/take-item";
import type { Game } from "../game/game";
import type { Hand } from "../game/items";
import { USED } from "../game/scoreboard";
import { callOnce } from "../site-calls";

const openables = ({ profile }: Bridge) => profile?.openables.map(({ asset }) => asset) ?? [];

async function openOnSite(bridge: Bridge, player: string, asset: string): Promise<DrawnCard[]> {
  const { cards } = await callOnce(bridge, (idempotencyKey) =>
    bridge.site("open", { asset }, { player, idempotencyKey }),
  );
  const assets = cards.map(({ id, holo }) => cardAsset(id, holo));
  const language = bridge.styles.get(player)?.language;
  // The pack is already opened, so announce its cards even if their names cannot be fetched.
  const looks = await bridge
    .site("getItems", { assets: distinct(assets).join(","), ...(language && { language }) })
    .catch(() => undefined);
  return cards.map(({ id, holo, new: isNew }) => {
    const asset = cardAsset(id, holo);
    const bare = { asset, name: escapeMarkup(id), lore: [], glint: holo, model: null };
    return { look: looks?.rows.find((row) => row.asset === asset) ?? bare, isNew };
  });
}

async function packInHand(bridge: Bridge, game: Game, uuid: string, hand?: Hand) {
  // Do not look for an imported item. The plugin's packs are not imported, and an unknown item in
  // hand must not stop the opening.
  const held = await identifyMarked(bridge, game, uuid, hand);
  return held && openables(bridge).includes(held.look.asset) ? { ...held, amount: 1 } : undefined;
}

/** Returns undefined if the pack could not be deposited. The player has then been told why. */
const openHeld = (bridge: Bridge, game: Game, uuid: string, pack: Omit<Taking, "quiet">) =>
  depositAndSpend(bridge, game, uuid, pack, () => openOnSite(bridge, uuid, pack.look.asset));

async function packInVault(bridge: Bridge, uuid: string, code: number) {
  if (code !== 1) return openables(bridge).find((asset) => codeOf(asset) === code);
  const { vault } = await bridge.site("getPlayer", {}, { player: uuid });
  return openables(bridge).find((asset) => vault[asset]);
}

/**
 * Answers `/trigger classeur.open`. It opens the pack that was clicked, else the one in hand, else
 * any in the vault.
 */
export async function openPack(bridge: Bridge, game: Game, uuid: string, code: number) {
  const held = code === 1 && (await packInHand(bridge, game, uuid));
  if (held) return announceCards(bridge, uuid, (await openHeld(bridge, game, uuid, held)) ?? []);
  const pack = await packInVault(bridge, uuid, code);
  if (pack) await announceCards(bridge, uuid, await openOnSite(bridge, uuid, pack));
  else await say(bridge, uuid, "opening.no_pack");
}

/** Opens the pack item that a player has used. If that hand no longer holds a pack, nothing is. */
export async function openUsedPack(bridge: Bridge, game: Game, uuid: string, hand: Hand) {
  const held = await packInHand(bridge, game, uuid, hand);
  const cards = held && (await openHeld(bridge, game, uuid, held));
  if (!cards) return;
  await revealCards(bridge, game, uuid, held.look.asset, cards);
  // Forget any press made during the reveal. It is seconds old, and the player may be holding a
  // different pack by now.
  await game.run(game.as(uuid, `scoreboard players set @s ${USED} 0`));
  await listCards(bridge, uuid, cards);
}
