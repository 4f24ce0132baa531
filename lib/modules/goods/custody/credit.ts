import type { Asset } from "@/module-kit/shared";
import {
  assetIdOf,
  refreshPlayerPages,
  settleOne,
  source,
  vaultOf,
  type PlayerTurn,
} from "@/module-kit/site";
import { findItem, registerItem } from "../items";
import { assetOf, type ItemStack } from "../stack";
import { goodsDeposits } from "../tables";
import { bytesToStore } from "./admit";
import { groupOf } from "./servers";

/** The only way in which goods enter the ledger. The player is locked. */
export async function creditGoods(turn: PlayerTurn, deposit: string, asset: Asset, amount: number) {
  const { actor, player } = turn;
  const moves = [{ from: source("world"), to: vaultOf(player), asset, amount }];
  const detail = { deposit };
  const { operation } = await settleOne(turn, { kind: "deposit", actor, player, moves, detail });
  await refreshPlayerPages(turn.tx, [player]);
  return operation;
}

type Origin = Pick<typeof goodsDeposits.$inferInsert, "id" | "serverId" | "claimant"> &
  Partial<Pick<typeof goodsDeposits.$inferInsert, "mark" | "detail">>;

/** Records a deposit, and credits it unless it is uncertain. An id that is known does nothing. */
export async function recordDeposit(
  turn: PlayerTurn,
  stack: ItemStack,
  { isUncertain = false, ...origin }: Origin & { isUncertain?: boolean },
) {
  const { tx, now, player } = turn;
  const { count: amount, dataVersion } = stack;
  const group = await groupOf(tx, origin.serverId);
  const newBytes = (await findItem(tx, assetOf(stack, group))) ? 0 : bytesToStore(stack);
  const asset = await registerItem(tx, stack, group, dataVersion);
  const recorded = await tx
    .insert(goodsDeposits)
    .values({
      ...{ ...origin, player, assetId: assetIdOf(asset), amount, dataVersion, newBytes },
      state: isUncertain ? "uncertain" : "credited",
      createdAt: now,
    })
    .onConflictDoNothing()
    .returning({ id: goodsDeposits.id });
  if (recorded.length > 0 && !isUncertain) await creditGoods(turn, origin.id, asset, amount);
  return { asset, amount };
}
