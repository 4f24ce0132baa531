import { Model, total } from "./model";

const HOUR = 3_600_000;

export const taxOn = (value) => Math.floor((value * 5) / 100);
const costOf = (listing, amount) => (listing.price * amount) / listing.amount;
const without = (rows, gone) => rows.filter((row) => row !== gone);

/** The model, with listings and buy orders. */
export class MarketModel extends Model {
  orders = [];
  counts = { ...this.counts, partsBought: 0, listingsMatched: 0, ordersMatched: 0 };

  onSale(player) {
    return this.listings.filter((listing) => listing.player === player).length;
  }

  /** The offers that a player could deal with, oldest first. */
  standing(offers, player, { asset, currency }) {
    return offers
      .filter((offer) => offer.asset === asset && offer.currency === currency)
      .filter((offer) => offer.player !== player && !this.frozen.has(offer.player))
      .filter((offer) => offer.until > this.now());
  }

  list(player, terms) {
    const { amount, price, divisible, match } = terms;
    const wanted = this.unitsWanted(player, terms).filter((order) => order.price >= price / amount);
    const units = match && (divisible || wanted.length === amount) ? wanted : [];
    const left = amount - units.length;
    const reasons = {
      ...this.spending(player, terms),
      invalid_price: price < 1 || (divisible && price % amount > 0),
      too_many_listings: left > 0 && this.onSale(player) >= 10,
    };
    const apply = ({ id }) => {
      this.sellUnits(player, units);
      this.counts.listingsMatched += Math.sign(units.length);
      this.add(player, terms.asset, -left);
      const rest = { amount: left, price: (price * left) / amount, earned: 0 };
      if (left > 0)
        this.listings.push({ ...terms, ...rest, id, player, until: this.now() + 48 * HOUR });
    };
    return [reasons, apply];
  }

  buy(player, seen) {
    const listing = this.listings.find(({ id }) => id === seen.listing);
    if (!listing || listing.until <= this.now()) return [{ offer_closed: true }];
    const { amount = listing.amount } = seen;
    const price = costOf(listing, amount);
    const reasons = {
      ...this.spending(player, { asset: listing.currency, amount: price }),
      ...this.dealingWith(player, listing.player),
      price_changed: seen.price !== price,
      too_few_left: amount > listing.amount,
      whole_stack_only: amount < listing.amount && !listing.divisible,
    };
    return [reasons, ({ operation }) => this.take(player, listing, amount, operation)];
  }

  take(buyer, listing, amount, operation) {
    const { player: seller, asset, currency, earned } = listing;
    const price = costOf(listing, amount);
    listing.amount -= amount;
    listing.price -= price;
    listing.earned += price;
    this.add(seller, asset, amount);
    if (listing.amount === 0) this.returnListing(listing);
    else this.counts.partsBought++;
    this.deal(
      operation,
      [seller, asset, -amount],
      [buyer, asset, amount],
      [buyer, currency, -price],
      [seller, currency, price - taxOn(earned + price) + taxOn(earned)],
    );
  }

  returnListing(listing) {
    this.listings = without(this.listings, listing);
    this.lastClosed = listing.id;
    this.add(listing.player, listing.asset, listing.amount);
  }

  returnOrder(order) {
    this.orders = without(this.orders, order);
    this.add(order.player, order.currency, (order.amount - order.filled) * order.price);
  }

  holds() {
    return [
      ...this.listings.map((listing) => ({
        ...listing,
        kind: "listing",
        takeBack: () => this.returnListing(listing),
      })),
      ...this.orders.map((order) => ({
        kind: "order",
        player: order.player,
        asset: order.currency,
        amount: (order.amount - order.filled) * order.price,
        takeBack: () => this.returnOrder(order),
      })),
    ];
  }

  cancelListing(player, { id }) {
    const listing = this.listings.find((one) => one.id === id);
    const reasons = { offer_closed: !listing, not_found: listing?.player !== player };
    return [reasons, () => this.returnListing(listing)];
  }

  takeDown(_, { id, reason }) {
    const listing = this.listings.find((one) => one.id === id);
    const reasons = { offer_closed: !listing, reason_required: !reason };
    return [reasons, () => this.returnListing(listing)];
  }

  cancelOrder(player, { id }) {
    const order = this.orders.find((one) => one.id === id);
    const reasons = { offer_closed: !order, not_found: order?.player !== player };
    return [reasons, () => this.returnOrder(order)];
  }

  order(player, terms) {
    const parts = [];
    let left = terms.amount;
    const asks = terms.match ? this.standing(this.listings, player, terms) : [];
    for (const listing of asks.sort((a, b) => costOf(a, 1) - costOf(b, 1))) {
      const amount = listing.divisible ? Math.min(left, listing.amount) : listing.amount;
      if (amount === 0 || amount > left || costOf(listing, 1) > terms.price) continue;
      parts.push([listing, amount]);
      left -= amount;
    }
    const cost = total(parts.map((part) => costOf(...part))) + left * terms.price;
    const reasons = {
      ...this.spending(player, { asset: terms.currency, amount: cost }),
      invalid_price: terms.price < 1,
      unknown_asset: this.isHidden(player, terms.asset),
      too_many_orders: left > 0 && this.orders.filter((one) => one.player === player).length >= 5,
    };
    const apply = ({ id }) => {
      for (const part of parts) this.take(player, ...part);
      this.counts.ordersMatched += Math.sign(parts.length);
      this.add(player, terms.currency, -left * terms.price);
      const filled = terms.amount - left;
      if (left > 0)
        this.orders.push({ ...terms, id, player, filled, until: this.now() + 48 * HOUR });
    };
    return [reasons, apply];
  }

  /** The order that each unit would go into: always the best one that is left. */
  unitsWanted(player, terms) {
    return this.standing(this.orders, player, terms)
      .sort((a, b) => b.price - a.price)
      .flatMap((order) => Array(order.amount - order.filled).fill(order))
      .slice(0, terms.amount);
  }

  /** Each order makes one deal. */
  sellUnits(player, units) {
    for (const order of new Set(units)) {
      const { asset, currency } = order;
      const sold = units.filter((unit) => unit === order).length;
      const [before, paid] = [order.filled * order.price, sold * order.price];
      order.filled += sold;
      this.add(order.player, currency, paid);
      this.deal(
        undefined,
        [player, asset, -sold],
        [order.player, asset, sold],
        [order.player, currency, -paid],
        [player, currency, paid - taxOn(before + paid) + taxOn(before)],
      );
    }
    this.orders = this.orders.filter((order) => order.filled < order.amount);
  }

  fill(player, terms) {
    const units = this.unitsWanted(player, terms);
    const reasons = {
      ...this.spending(player, terms),
      offer_closed: units.length < terms.amount,
      price_changed: total(units.map((order) => order.price)) < terms.price,
    };
    return [reasons, () => this.sellUnits(player, units)];
  }

  expire() {
    const isDue = ({ until }) => until <= this.now();
    const apply = () => {
      this.counts.expired += [...this.listings, ...this.orders].filter(isDue).length;
      this.listings.filter(isDue).forEach((listing) => this.returnListing(listing));
      this.orders.filter(isDue).forEach((order) => this.returnOrder(order));
    };
    return [{}, apply];
  }
}
