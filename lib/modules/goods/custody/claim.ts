import { z } from "zod";
import { assetField, Refusal, type Asset } from "@/module-kit/shared";
import {
  countStacksWaiting,
  dispatchItems,
  lockDealers,
  MAX_STACKS_WAITING,
  playerCommandOf,
  refreshPlayerPages,
  unknownAsset,
  type PlayerTurn,
} from "@/module-kit/site";
import { findItem } from "../items";
import { claimRequest } from "../protocol";
import { goodsInVault, type Owned } from "./vault";

const tooMany = () =>
  new Refusal("too_many_deliveries", `At most ${MAX_STACKS_WAITING} stacks may wait for a player.`);

/** Locks the player, and returns how many more stacks may wait for them. */
async function startClaim({ tx, player }: PlayerTurn): Promise<number> {
  await lockDealers(tx, player);
  await refreshPlayerPages(tx, [player]);
  return MAX_STACKS_WAITING - (await countStacksWaiting(tx, player, "module_item"));
}

/** Moves goods to escrow, where they wait for a server that can give them. Bans do not stop it. */
export const claimGoods = playerCommandOf("goods", {
  name: "goods-claim",
  input: claimRequest,
  async run(turn, { asset, amount }) {
    const item = await findItem(turn.tx, asset);
    if (!item) throw unknownAsset(asset);
    const slotSize = item.maxStack;
    if (amount / slotSize > (await startClaim(turn))) throw tooMany();
    return { deliveries: await dispatchItems(turn, { asset, amount }, { slotSize }) };
  },
});

/**
 * Claims these goods in order, until they fill `maxSlots` or no more stacks may wait. `left` is the
 * number of copies that had to stay.
 */
export async function claimStacks(turn: PlayerTurn, wanted: readonly Owned[], maxSlots = Infinity) {
  const mayWait = await startClaim(turn);
  if (wanted.length > 0 && mayWait <= 0) throw tooMany();
  let room = Math.min(mayWait, maxSlots);
  const deliveries: string[] = [];
  const claimed: { asset: Asset; amount: number }[] = [];
  let left = 0;
  for (const { asset, amount: held, maxStack: slotSize } of wanted) {
    const amount = Math.min(held, room * slotSize);
    left += held - amount;
    if (amount === 0) continue;
    const queued = await dispatchItems(turn, { asset, amount }, { slotSize });
    room -= queued.length;
    deliveries.push(...queued);
    claimed.push({ asset, amount });
  }
  return { deliveries, claimed, left };
}

/** Claims every copy in the vault, or of the assets in `only`. */
export const claimAllGoods = playerCommandOf("goods", {
  name: "goods-claim-all",
  input: z.object({ only: z.array(assetField).max(10_000).optional() }),
  async run(turn, { only }) {
    await lockDealers(turn.tx, turn.player);
    const vault = await goodsInVault(turn.tx, turn.player);
    return claimStacks(
      turn,
      vault.filter(({ asset }) => only?.includes(asset) ?? true),
    );
  },
});
