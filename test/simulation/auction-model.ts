import { MarketModel, taxOn } from "./market-model";
import { check } from "./model";

/** The simulation's `extend_seconds`. It is long, so that bids minutes apart can be late. */
export const EXTEND_SECONDS = 4 * 3600;

const withStep = (price) => price + Math.ceil(price / 20);

/**
 * The model, with auctions. It keeps every bid of an auction, best first, and works the price out
 * from the best two.
 */
export class AuctionModel extends MarketModel {
  auctions = [];
  counts = {
    ...this.counts,
    extended: 0,
    tiedBids: 0,
    raisedBids: 0,
    won: 0,
    unsold: 0,
    frozenAtEnd: 0,
  };

  onSale(player) {
    return super.onSale(player) + this.auctions.filter((one) => one.player === player).length;
  }

  holds() {
    const held = this.auctions.flatMap((auction) => {
      const { player, asset, amount, currency, bids } = auction;
      const takeBack = () => this.auctions.includes(auction) && this.returnAuction(auction);
      const ofLeader = bids
        .slice(0, 1)
        .map(({ player, max }) => ({ kind: "bid", player, asset: currency, amount: max }));
      return [{ kind: "auction", player, asset, amount }, ...ofLeader].map((hold) => ({
        ...hold,
        takeBack,
      }));
    });
    return [...super.holds(), ...held];
  }

  returnAuction(auction) {
    const [best] = auction.bids;
    this.auctions = this.auctions.filter((one) => one !== auction);
    this.add(auction.player, auction.asset, auction.amount);
    if (best) this.add(best.player, auction.currency, best.max);
  }

  sellAuction(operation, auction, buyer, price) {
    const { player: seller, asset, amount, currency } = auction;
    this.returnAuction(auction);
    this.deal(
      operation,
      [seller, asset, -amount],
      [buyer, asset, amount],
      [buyer, currency, -price],
      [seller, currency, price - taxOn(price)],
    );
  }

  startAuction(player, terms) {
    const { startPrice: price, buyNow, seconds } = terms;
    const reasons = {
      ...this.spending(player, terms),
      invalid_price: price < 1 || buyNow < price,
      invalid_duration: seconds < 300,
      too_many_listings: this.onSale(player) >= 10,
    };
    const apply = ({ id }) => {
      this.add(player, terms.asset, -terms.amount);
      const until = this.now() + seconds * 1000;
      this.auctions.push({ ...terms, id, player, price, until, bids: [] });
    };
    return [reasons, apply];
  }

  /** The rule for a player who wants the stack of an auction that still takes bids. */
  onAuction(player, id, rule) {
    const auction = this.auctions.find((one) => one.id === id && one.until > this.now());
    if (!auction) return [{ offer_closed: true }];
    const [reasons, apply] = rule(auction);
    return [{ ...reasons, ...this.dealingWith(player, auction.player) }, apply];
  }

  raise(auction, max) {
    const [own] = auction.bids;
    const more = { asset: auction.currency, amount: max - own.max };
    const apply = ({ leading, price }) => {
      check(leading && price === auction.price, "the price after a raise");
      this.add(own.player, more.asset, -more.amount);
      own.max = max;
      this.counts.raisedBids++;
    };
    return [{ ...this.spending(own.player, more), bid_too_low: max <= own.max }, apply];
  }

  challenge(auction, player, max) {
    const { bids, currency } = auction;
    const reasons = {
      ...this.spending(player, { asset: currency, amount: max }),
      bid_too_low: max < (bids.length > 0 ? withStep(auction.price) : auction.price),
    };
    const apply = ({ leading, price }) => {
      if (bids[0]) this.add(bids[0].player, currency, bids[0].max);
      if (bids[0]?.max === max) this.counts.tiedBids++;
      // The sort is stable, so the earlier of two equal maxima stays ahead.
      bids.push({ player, max });
      const [best, second] = bids.sort((a, b) => b.max - a.max);
      this.add(best.player, currency, -best.max);
      if (second) auction.price = Math.min(best.max, withStep(second.max));
      check(leading === (best.player === player), "who leads");
      check(price === auction.price, "the price after a bid");
      const earliestEnd = this.now() + EXTEND_SECONDS * 1000;
      if (earliestEnd > auction.until) this.counts.extended++;
      auction.until = Math.max(auction.until, earliestEnd);
    };
    return [reasons, apply];
  }

  bid = (player, { auction: id, max }) =>
    this.onAuction(player, id, (auction) =>
      auction.bids[0]?.player === player
        ? this.raise(auction, max)
        : this.challenge(auction, player, max),
    );

  buyNow = (player, { auction: id, price }) =>
    this.onAuction(player, id, (auction) => [
      {
        ...this.spending(player, { asset: auction.currency, amount: price }),
        auction_has_bids: auction.bids.length > 0,
        price_changed: price !== auction.buyNow,
      },
      ({ operation }) => this.sellAuction(operation, auction, player, price),
    ]);

  cancelAuction(player, { id }) {
    const auction = this.auctions.find((one) => one.id === id);
    const reasons = {
      not_found: auction.player !== player,
      auction_has_bids: auction.bids.length > 0,
    };
    return [reasons, () => this.returnAuction(auction)];
  }

  takeDownAuction(_, { id, reason }) {
    const auction = this.auctions.find((one) => one.id === id);
    return [{ reason_required: !reason }, () => this.returnAuction(auction)];
  }

  close(auction) {
    const [best] = auction.bids;
    const isFrozen = best && (this.frozen.has(best.player) || this.frozen.has(auction.player));
    this.counts[isFrozen ? "frozenAtEnd" : best ? "won" : "unsold"]++;
    if (best && !isFrozen) this.sellAuction(undefined, auction, best.player, auction.price);
    else this.returnAuction(auction);
  }

  closeAuctions() {
    const due = this.auctions.filter(({ until }) => until <= this.now());
    return [{}, () => due.sort((a, b) => a.until - b.until).forEach((one) => this.close(one))];
  }
}
