import { deliveryDecision, depositDecision } from "@/lib/contracts/protocol/deliveries";
import { isMoneyKind } from "@/lib/contracts/protocol/money";
import { audit } from "@/lib/core/audit/audit";
import { requireRight } from "@/lib/core/auth/rights";
import { isUndecided } from "@/lib/core/deliveries/queries";
import { queueDeliveries } from "@/lib/core/deliveries/queue";
import { lockDelivery, type Delivery } from "@/lib/core/deliveries/store";
import { bookReturn, decideHeldDeposit, findHeldDeposit } from "@/lib/core/deliveries/withdrawals";
import { command, type Turn } from "@/lib/core/ledger/command";
import { gameOf, source, vaultOf } from "@/lib/core/ledger/rules";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { settleOne } from "@/lib/core/progression/settle";
import {
  abandonDelivery,
  completeDelivery,
  dispatchItems,
  noteArrival,
} from "@/lib/link/game-commands/delivery-moves";
import { requireModerator } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import { signal } from "@/lib/platform/db/live";

/**
 * Cancels the delivery and queues a new one with a new id. If the first items did arrive after all,
 * they carry the cancelled id, so depositing them credits nothing.
 */
async function sendAgain(turn: Turn, delivery: Delivery): Promise<void> {
  const { player, kind, text } = delivery;
  if (isMoneyKind(kind)) throw new Refusal("never_retried", "Money is never moved again.");
  const back = await abandonDelivery(turn, delivery, { state: "cancelled" });
  if (back) await dispatchItems({ ...turn, player }, back, { slotSize: back.amount });
  if (kind === "command") await queueDeliveries(turn, [{ player, kind, text }]);
}

export const decideDelivery = command({
  name: "delivery-settlement",
  input: deliveryDecision,
  authorize: (actor) => requireModerator(actor, "staff"),
  async run(turn, { id, decision, reason }) {
    const delivery = await lockDelivery(turn, id);
    if (!delivery) throw new Refusal("not_found", "There is no such delivery.");
    if (!(await isUndecided(turn.tx, turn.now, id)))
      throw new Refusal("delivery_closed", "This delivery is under way or already settled.");
    const { player } = delivery;
    // A module's item cannot be voided in the game, so a wrong decision here would be a grant.
    if (delivery.kind === "module_item" && decision !== "delivered")
      await requireRight(turn, "grant", [player]);
    if (decision === "delivered") await completeDelivery(turn, delivery);
    else if (decision === "retry") await sendAgain(turn, delivery);
    else await abandonDelivery(turn, delivery, { state: "cancelled" });
    await audit(turn, { action: `delivery_${decision}`, reason, player });
    await signal(turn.tx, { players: [player], servers: true });
    return { id };
  },
});

/**
 * Staff credit or dismiss a held deposit. A credit first counts against the copies that are still
 * in the game under the deposit's withdrawal. Only the rest is created, as a correction.
 */
export const decideDeposit = command({
  name: "deposit-settlement",
  input: depositDecision,
  authorize: (actor) => requireModerator(actor, "staff"),
  async run(turn, { id, decision, reason }) {
    const { tx, actor } = turn;
    const held = await findHeldDeposit(tx, id);
    if (!held) throw new Refusal("not_found", "There is no such held deposit.");
    const { player, asset, amount, withdrawal } = held;
    const delivery = withdrawal ? await lockDelivery(turn, withdrawal, player) : undefined;
    if (!withdrawal) await lockPlayers(tx, [player]);
    if (!(await decideHeldDeposit(turn, id, decision)))
      throw new Refusal("already_settled", "This deposit has already been settled.");
    if (decision === "credit") {
      await noteArrival(turn, delivery, asset);
      const back = await bookReturn(
        { ...turn, player },
        { asset, amount },
        withdrawal ?? undefined,
      );
      const moves = [
        { from: gameOf(player), to: vaultOf(player), asset, amount: back },
        { from: source("corrections"), to: vaultOf(player), asset, amount: amount - back },
      ];
      await settleOne(turn, { kind: "deposit", actor, player, moves, detail: { settles: id } });
    }
    await audit(turn, { action: `deposit_${decision}`, reason, player, operationId: id });
    await signal(tx, { players: [player], servers: true });
    return { id };
  },
});
