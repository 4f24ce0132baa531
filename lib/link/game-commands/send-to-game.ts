import { requireAsset } from "@/lib/content/catalog/catalog";
import {
  cancelDeliveryRequest,
  DROPPED_ITEM,
  sendRequest,
} from "@/lib/contracts/protocol/deliveries";
import { isMoneyKind } from "@/lib/contracts/protocol/money";
import { isStackKind } from "@/lib/core/deliveries/kinds";
import { countStacksWaiting, lockDelivery } from "@/lib/core/deliveries/store";
import { playerCommand } from "@/lib/core/ledger/command";
import { lockDealers } from "@/lib/core/players/lock-players";
import { SLOT_SIZE } from "@/lib/platform/base/limits";
import { Refusal } from "@/lib/platform/base/refusal";
import { signal } from "@/lib/platform/db/live";
import { abandonDelivery, dispatchItems } from "./delivery-moves";

export const MAX_STACKS_WAITING = 72;

/** The items wait in escrow until a server that the player is on has given them. */
export const sendToGame = playerCommand({
  name: "dispatch",
  input: sendRequest,
  async run(turn, { asDrop, ...stack }) {
    const { tx, player } = turn;
    requireAsset(turn.catalog, stack.asset);
    await lockDealers(tx, player);
    if (
      (await countStacksWaiting(tx, player, "item")) + stack.amount / SLOT_SIZE >
      MAX_STACKS_WAITING
    ) {
      const limit = `At most ${MAX_STACKS_WAITING} stacks may wait for one player.`;
      throw new Refusal("too_many_deliveries", limit);
    }
    const deliveries = await dispatchItems(turn, stack, { text: asDrop ? DROPPED_ITEM : "" });
    await signal(tx, { players: [player] });
    return { deliveries };
  },
});

export const cancelDelivery = playerCommand({
  name: "dispatch-cancellation",
  input: cancelDeliveryRequest,
  async run(turn, { id }) {
    const delivery = await lockDelivery(turn, id);
    if (
      delivery?.player !== turn.player ||
      !(isStackKind(delivery.kind) || isMoneyKind(delivery.kind))
    )
      throw new Refusal("not_found", "This player has no such delivery.");
    if (delivery.state !== "pending")
      throw new Refusal("delivery_closed", "Only a delivery that still waits can be cancelled.");
    await abandonDelivery(turn, delivery, { state: "cancelled" });
    await signal(turn.tx, { players: [turn.player] });
    return { id };
  },
});
