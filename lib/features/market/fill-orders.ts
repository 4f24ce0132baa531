import { eq } from "drizzle-orm";
import { requireAsset } from "@/lib/content/catalog/catalog";
import { fillRequest } from "@/lib/contracts/protocol/market";
import { notify } from "@/lib/core/inbox/notify";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { escrowOf, vaultOf } from "@/lib/core/ledger/rules";
import { requireTradable } from "@/lib/core/module-api/tradable";
import { lockPlayers, requireNotFrozen } from "@/lib/core/players/lock-players";
import { sum } from "@/lib/platform/base/lists";
import { Refusal } from "@/lib/platform/base/refusal";
import { countTransaction, type Terms } from "./offers";
import { orderBook } from "./order-queries";
import { settleSales } from "./record-sales";
import { planFills } from "./rules";
import { orders } from "./tables";

/**
 * Locks the seller and every buyer in the order book, then plans the fills. Locking only the best
 * buyers would not do, since another seller may fill their orders before the locks are taken.
 */
async function lockFills({ tx, now, player }: PlayerTurn, { asset, amount, currency }: Terms) {
  const readBook = () => orderBook(tx, now, { asset, currency, seller: player });
  const buyers = (await readBook()).map((order) => order.buyer.uuid);
  requireNotFrozen(await lockPlayers(tx, [player, ...buyers]), player);
  return planFills(
    (await readBook()).filter((order) => buyers.includes(order.buyer.uuid)),
    amount,
  );
}

/** Sells a stack into other players' orders, all of it or none. */
export const fillOrders = playerCommand({
  name: "fill",
  input: fillRequest,
  async run(turn, { minReceived = 0, ...terms }) {
    const { tx, catalog, player: seller } = turn;
    const { asset, currency } = terms;
    await requireTradable(turn, asset);
    requireAsset(catalog, currency);
    const fills = await lockFills(turn, terms);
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

    for (const { order, amount } of fills) {
      const filled = order.filled + amount;
      await tx
        .update(orders)
        .set({ filled, state: filled === order.amount ? "completed" : "open" })
        .where(eq(orders.id, order.id));
    }
    const made = fills.map(({ order: { id, buyer }, ...fill }) => ({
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
      made.map(({ buyer, amount, price }) => ({
        player: buyer,
        kind: "filled",
        asset,
        amount,
        currency,
        price,
        other: seller,
      })),
    );
    return {
      received,
      fills: fills.map((fill) => ({ ...fill, order: fill.order.id })),
    };
  },
});
