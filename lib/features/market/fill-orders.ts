import { eq } from "drizzle-orm";
import { requireAsset } from "@/lib/content/catalog/catalog";
import { fillRequest } from "@/lib/contracts/protocol/market";
import { notify } from "@/lib/core/inbox/notify";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { escrowOf, vaultOf } from "@/lib/core/ledger/rules";
import { requireTradable } from "@/lib/core/module-api/tradable";
import { requireNotWithheld } from "@/lib/core/module-api/withheld";
import { sum } from "@/lib/platform/base/lists";
import { Refusal } from "@/lib/platform/base/refusal";
import { lockOrders } from "./books";
import { countTransaction } from "./offers";
import type { Order } from "./order-queries";
import { settleSales } from "./record-sales";
import { planFills, type Fill } from "./rules";
import { orders } from "./tables";

/** Sells from the vault of the turn's player into these orders. Their buyers must be locked. */
export async function settleFills(turn: PlayerTurn, fills: readonly Fill<Order>[]): Promise<void> {
  const { tx, player: seller } = turn;
  for (const { order, amount } of fills) {
    const filled = order.filled + amount;
    await tx
      .update(orders)
      .set({ filled, state: filled === order.amount ? "completed" : "open" })
      .where(eq(orders.id, order.id));
  }
  const made = fills.map(({ order: { id, buyer, asset, currency }, ...fill }) => ({
    ...fill,
    kind: "fill" as const,
    detail: { order: id },
    asset,
    currency,
    seller,
    buyer: buyer.uuid,
    goodsFrom: vaultOf(seller),
    fundsFrom: escrowOf(buyer.uuid),
  }));
  await settleSales(turn, made);
  await notify(
    turn,
    made.map(({ buyer, asset, amount, currency, price }) => ({
      player: buyer,
      kind: "filled",
      asset,
      amount,
      currency,
      price,
      other: seller,
    })),
  );
}

/** Sells a stack into other players' orders, all of it or none. */
export const fillOrders = playerCommand({
  name: "fill",
  input: fillRequest,
  async run(turn, { minReceived = 0, ...terms }) {
    await requireTradable(turn, terms.asset);
    requireAsset(turn.catalog, terms.currency);
    const fills = planFills(await lockOrders(turn, terms), terms.amount);
    await requireNotWithheld(turn.tx, turn.player, terms.asset);
    const wanted = sum(fills.map((fill) => fill.amount));
    const paid = sum(fills.map((fill) => fill.price));
    if (wanted < terms.amount)
      throw new Refusal("offer_closed", `Other players' orders want only ${wanted} of this.`);
    if (paid < terms.price)
      throw new Refusal("price_changed", `The orders now pay ${paid} for this.`);
    const received = paid - sum(fills.map((fill) => fill.tax));
    if (received < minReceived)
      throw new Refusal("terms_changed", `The orders now pay ${received} after tax.`);
    await countTransaction(turn);
    await settleFills(turn, fills);
    return {
      received,
      fills: fills.map((fill) => ({ ...fill, order: fill.order.id })),
    };
  },
});
