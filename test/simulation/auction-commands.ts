import { takeDownAuction } from "@/lib/admin/moderation/staff-actions";
import { buyNow } from "@/lib/features/market/auctions/buy-now";
import { cancelAuction } from "@/lib/features/market/auctions/cancel-auction";
import { closeAuctions } from "@/lib/features/market/auctions/close-auctions";
import { placeBid } from "@/lib/features/market/auctions/place-bid";
import { startAuction } from "@/lib/features/market/auctions/start-auction";

/** The commands of auctions, in the shape of `commandsFor`, whose ways of choosing they are given. */
export function auctionCommands(model, choices) {
  const { random, rarely, upTo, about, owned, price, currency, ownOffer, forNobody } = choices;
  const auctions = () => model.auctions;
  const lot = (player) => {
    const startPrice = price();
    return {
      ...owned(player),
      startPrice,
      currency: currency(),
      seconds: rarely() ? 299 : 3600 * upTo(36),
      buyNow: random(2) ? startPrice + random(100) - 5 : undefined,
    };
  };
  // Left to chance, two maxima would hardly ever be equal.
  const offer = ({ id, price, bids: [best] }) => ({
    auction: id,
    max: best && rarely() ? best.max : Math.max(1, price + random(120) - 10),
  });
  const atOnce = ({ id, buyNow }) => ({ auction: id, price: Math.max(1, buyNow ?? 1) + +rarely() });
  const removal = ({ id }) => ({ id, reason: random(3) ? "Rigged" : "" });
  return {
    startAuction: [9, startAuction, lot],
    bid: [20, placeBid, about(auctions, offer)],
    buyNow: [4, buyNow, about(auctions, atOnce)],
    cancelAuction: [2, cancelAuction, about(auctions, ownOffer)],
    takeDownAuction: [1, forNobody(takeDownAuction), about(auctions, removal)],
    closeAuctions: [6, closeAuctions, () => ({})],
  };
}
