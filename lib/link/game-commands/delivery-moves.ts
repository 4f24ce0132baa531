import { isMoneyKind } from "@/lib/contracts/protocol/money";
import { queueDeliveries } from "@/lib/core/deliveries/queue";
import { changeDelivery, type Delivery } from "@/lib/core/deliveries/store";
import { bookReturn, isWithdrawn, recordWithdrawal } from "@/lib/core/deliveries/withdrawals";
import { release, setAside } from "@/lib/core/escrow/moves";
import type { PlayerTurn, Turn } from "@/lib/core/ledger/command";
import { escrowOf, gameOf, source, vaultOf } from "@/lib/core/ledger/rules";
import { settleOne } from "@/lib/core/progression/settle";
import { moduleKindOf, type Asset, type Stack } from "@/lib/platform/base/asset";
import { SLOT_SIZE } from "@/lib/platform/base/limits";
import { completeMoney, refundMoney } from "./money-moves";

// The callers have locked the player, and the delivery if there is one.

/**
 * Moves items from the vault to escrow, and queues one delivery per inventory slot that they fill.
 */
export async function dispatchItems(
  turn: PlayerTurn,
  { asset, amount }: Stack,
  { text = "", slotSize = SLOT_SIZE } = {},
): Promise<string[]> {
  const { player } = turn;
  await setAside(turn, "dispatch", { player, asset, amount });
  const stacks = Array.from({ length: Math.ceil(amount / slotSize) }, (_, index) => ({
    id: crypto.randomUUID(),
    kind: moduleKindOf(asset) ? ("module_item" as const) : ("item" as const),
    text,
    player,
    asset,
    amount: Math.min(slotSize, amount - index * slotSize),
  }));
  await queueDeliveries(turn, stacks);
  return stacks.map(({ id }) => id);
}

export async function completeDelivery(
  turn: Turn,
  delivery: Delivery,
  changes: Partial<Pick<Delivery, "detail" | "mark">> = {},
): Promise<void> {
  const { id, kind, player, asset, amount } = delivery;
  const isOfModule = kind === "module_item";
  await changeDelivery(turn, id, { ...changes, state: "done", hasLeft: isOfModule });
  if (isMoneyKind(kind) && amount) await completeMoney({ ...turn, player }, kind, amount, id);
  if (!asset || !amount || delivery.hasLeft || (await isWithdrawn(turn.tx, id))) return;
  if (!isOfModule) await recordWithdrawal({ ...turn, player }, { asset, amount }, id);
  const to = isOfModule ? source("world") : gameOf(player);
  await settleOne(turn, {
    kind: "withdrawal",
    actor: turn.actor,
    player,
    moves: [{ from: escrowOf(player), to, asset, amount }],
    detail: { withdrawal: id },
  });
}

/**
 * Completes a claimed or uncertain delivery when its item is deposited, which proves it arrived.
 */
export async function noteArrival(turn: Turn, delivery: Delivery | undefined, asset: Asset) {
  const isInDoubt = delivery?.state === "claimed" || delivery?.state === "uncertain";
  if (isInDoubt && delivery.asset === asset) await completeDelivery(turn, delivery);
}

/**
 * Closes a delivery that did not arrive, and returns what went back to the vault. Nothing can be
 * credited under its id afterwards, so a wrong decision makes no second copy of a card on the site.
 * A module's item has no such protection.
 */
export async function abandonDelivery(
  turn: Turn,
  { id, kind, player, asset, amount, hasLeft }: Delivery,
  changes: { state: "failed" | "cancelled" } & Partial<Pick<Delivery, "reason" | "detail">>,
): Promise<Stack | null> {
  await changeDelivery(turn, id, changes);
  if (kind === "cash_out" && amount) await refundMoney({ ...turn, player }, amount, id);
  if (!asset || !amount) return null;
  const wasOut = await isWithdrawn(turn.tx, id);
  const back = wasOut ? await bookReturn({ ...turn, player }, { asset, amount }, id) : amount;
  if (back === 0) return null;
  const detail = { withdrawal: id };
  if (wasOut || hasLeft) {
    const from = hasLeft ? source("world") : gameOf(player);
    const moves = [{ from, to: vaultOf(player), asset, amount: back }];
    await settleOne(turn, { kind: "return", actor: turn.actor, player, moves, detail });
  } else await release(turn, { player, asset, amount, detail });
  return { asset, amount: back };
}
