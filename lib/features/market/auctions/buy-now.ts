import { buyNowRequest } from "@/lib/contracts/protocol/auctions";
import { playerCommand } from "@/lib/core/ledger/command";
import { vaultOf } from "@/lib/core/ledger/rules";
import { requirePrice } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { countTransaction } from "../offers";
import { sellAuction } from "./end-auction";
import { hasBids, lockToBuy } from "./lock-auction";

export const buyNow = playerCommand({
  name: "buy-now",
  input: buyNowRequest,
  async run(turn, { auction: id, price }) {
    const auction = await lockToBuy(turn, id);
    const { asset, amount, currency } = auction;
    requirePrice(price, currency);
    if (auction.bids > 0) throw hasBids();
    if (auction.buyNow === null)
      throw new Refusal("price_changed", "This auction has no buy-now price.");
    if (price !== auction.buyNow)
      throw new Refusal("price_changed", `The buy-now price is ${auction.buyNow} (${currency}).`);
    await countTransaction(turn);
    const buyer = turn.player;
    const operation = await sellAuction(turn, auction, { buyer, price, fundsFrom: vaultOf(buyer) });
    return { operation, asset, amount };
  },
});
