import { orderRequest } from "@/lib/contracts/protocol/market";
import { holdingsOf } from "@/lib/core/binder/queries";
import { requireKnown } from "@/lib/core/binder/rules";
import { setAside } from "@/lib/core/escrow/moves";
import { playerCommand } from "@/lib/core/ledger/command";
import { moduleKindOf } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import { onlyRow } from "@/lib/platform/db/raw";
import { prepareOffer } from "./offers";
import { orders } from "./tables";

export const placeOrder = playerCommand({
  name: "order",
  input: orderRequest,
  async run(turn, terms) {
    const { tx, catalog, player } = turn;
    const { max_orders, tax_percent: taxPercent } = catalog.settings.market;
    if (!moduleKindOf(terms.asset))
      requireKnown(catalog, await holdingsOf(tx, player), terms.asset);
    const { row, alreadyOpen } = await prepareOffer(turn, orders, terms);
    if (alreadyOpen >= max_orders) {
      throw new Refusal("too_many_orders", `A player has at most ${max_orders} open buy orders.`);
    }
    const { id } = onlyRow(
      await tx
        .insert(orders)
        .values({ ...row, taxPercent })
        .returning({ id: orders.id }),
    );
    const funds = { asset: terms.currency, amount: terms.amount * terms.price };
    await setAside(turn, "order", { ...funds, player, detail: { order: id } });
    return { id };
  },
});
