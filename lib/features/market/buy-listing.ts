import { requireAsset } from "@/lib/content/catalog/catalog";
import { purchaseRequest } from "@/lib/contracts/protocol/market";
import { notify } from "@/lib/core/inbox/notify";
import { playerCommand } from "@/lib/core/ledger/command";
import { escrowOf, vaultOf } from "@/lib/core/ledger/rules";
import { requireTradable } from "@/lib/core/module-api/tradable";
import { lockDealers } from "@/lib/core/players/lock-players";
import { requirePrice } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { checkAhead } from "@/lib/platform/db/pipeline";
import { closeListingRow } from "./close-offer";
import { countTransaction, findListing, offerClosed } from "./offers";
import { settleSales } from "./record-sales";

export const buyListing = playerCommand({
  name: "purchase",
  input: purchaseRequest,
  async run(turn, seen) {
    const { catalog, player: buyer } = turn;
    requirePrice(seen.price, seen.currency);
    // The listing is read before locking, to find its seller. This is safe since its terms never
    // change.
    const {
      id,
      player: seller,
      state,
      expiresAt,
      asset,
      amount,
      price,
      currency,
      tax,
    } = await findListing(turn, seen.listing);
    if (state !== "open" || expiresAt <= turn.now) throw offerClosed();
    await requireTradable(turn, asset);
    requireAsset(catalog, currency);
    if (seen.price !== price || seen.currency !== currency) {
      throw new Refusal("price_changed", `This listing costs ${price} (${currency}).`);
    }
    checkAhead(
      turn.tx,
      lockDealers(turn.tx, buyer, seller),
      closeListingRow(turn, id, "completed"),
      countTransaction(turn),
    );

    const terms = { asset, amount, price, currency };
    const accounts = { seller, buyer, goodsFrom: escrowOf(seller), fundsFrom: vaultOf(buyer) };
    const [operation = 0] = await settleSales(turn, [
      { kind: "sale", detail: { listing: id }, ...terms, ...accounts, tax },
    ]);
    const sold = { ...terms, price: price - tax, player: seller, other: buyer };
    await notify(turn, [{ kind: "sold", ...sold }], { closedListing: id });
    return { operation, asset, amount };
  },
});
