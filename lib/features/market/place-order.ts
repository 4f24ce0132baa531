import { and, eq } from "drizzle-orm";
import { orderRequest } from "@/lib/contracts/protocol/market";
import { holdingsOf } from "@/lib/core/binder/queries";
import { requireKnown } from "@/lib/core/binder/rules";
import { setAside } from "@/lib/core/escrow/moves";
import { playerCommand } from "@/lib/core/ledger/command";
import { registerOrdered } from "@/lib/core/module-api/tradable";
import { moduleKindOf } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import { onlyRow } from "@/lib/platform/db/raw";
import { lockAsks, lockBook } from "./books";
import { planOrder } from "./crossing";
import { prepareOffer, requireOfferable } from "./offers";
import { partOf } from "./rules";
import { orders } from "./tables";
import { takeListings } from "./take-listings";

export const placeOrder = playerCommand({
  name: "order",
  input: orderRequest,
  async run(turn, { match, maxCost = Infinity, ...asked }) {
    const terms = { ...asked, asset: await registerOrdered(turn, asked.asset) };
    const { tx, catalog, player } = turn;
    const { max_orders, duration_hours: hours, tax_percent: taxPercent } = catalog.settings.market;
    if (!moduleKindOf(terms.asset))
      requireKnown(catalog, await holdingsOf(tx, player), terms.asset);
    await requireOfferable(turn, terms);
    if (match) await lockBook(turn, terms);
    const asks = match ? await lockAsks(turn, terms) : [];
    const row = await prepareOffer(turn, terms, hours);
    const { parts, atOnce, rest, cost } = planOrder(asks, terms);
    const stands = rest.amount > 0;
    const isOpenAndOwn = and(eq(orders.player, player), eq(orders.state, "open"));
    if (stands && (await tx.$count(orders, isOpenAndOwn)) >= max_orders) {
      throw new Refusal("too_many_orders", `A player has at most ${max_orders} open buy orders.`);
    }
    if (cost > maxCost) throw new Refusal("terms_changed", `This order now costs ${cost}.`);

    const { id } = onlyRow(
      await tx
        .insert(orders)
        .values({ ...row, taxPercent, filled: atOnce.amount, state: stands ? "open" : "completed" })
        .returning({ id: orders.id }),
    );
    const taken = parts.map(({ listing, amount }) => partOf(listing, amount));
    if (taken.length > 0) await takeListings(turn, taken);
    const funds = { asset: terms.currency, amount: rest.price };
    if (stands) await setAside(turn, "order", { ...funds, player, detail: { order: id } });
    return { id, ...(match && { matched: atOnce, standing: rest.amount }) };
  },
});
