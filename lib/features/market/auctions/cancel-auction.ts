import { byIdRequest } from "@/lib/contracts/protocol/fields";
import { playerCommand } from "@/lib/core/ledger/command";
import { noSuchOffer } from "../offers";
import { returnAuction } from "./end-auction";
import { hasBids, lockAuction } from "./lock-auction";

export const cancelAuction = playerCommand({
  name: "cancel-auction",
  input: byIdRequest,
  async run(turn, { id }) {
    const auction = await lockAuction(turn, id);
    if (auction.seller !== turn.player) noSuchOffer();
    if (auction.state === "open" && auction.bids > 0) throw hasBids();
    await returnAuction(turn, auction, "seller");
    return { id };
  },
});
