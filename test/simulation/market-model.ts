import { Model, total } from "./model";

const HOUR = 3_600_000;

export const taxOn = (value) => Math.floor((value * 5) / 100);
const without = (rows, gone) => rows.filter((row) => row !== gone);

/** The model, with listings and buy orders. */
export class MarketModel extends Model {
  orders = [];

  onSale(player) {
    return this.listings.filter((listing) => listing.player === player).length;
  }

  list(player, terms) {
    const too_many_listings = this.onSale(player) >= 10;
    const apply = ({ id }) => {
      this.add(player, terms.asset, -terms.amount);
      this.listings.push({ ...terms, id, player, until: this.now() + 48 * HOUR });
    };
    const invalid_price = terms.price < 1;
    return [{ ...this.spending(player, terms), invalid_price, too_many_listings }, apply];
  }

  buy(player, seen) {
    const listing = this.listings.find(({ id }) => id === seen.listing);
    if (!listing || listing.until <= this.now()) return [{ offer_closed: true }];
    const { player: seller, asset, amount, price, currency } = listing;
    const reasons = {
      ...this.spending(player, { asset: currency, amount: price }),
      ...this.dealingWith(player, seller),
      price_changed: seen.price !== price,
    };
    const apply = ({ operation }) => {
      this.returnListing(listing);
      this.deal(
        operation,
        [seller, asset, -amount],
        [player, asset, amount],
        [player, currency, -price],
        [seller, currency, price - taxOn(price)],
      );
    };
    return [reasons, apply];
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
    const funds = terms.amount * terms.price;
    const reasons = {
      ...this.spending(player, { asset: terms.currency, amount: funds }),
      invalid_price: terms.price < 1,
      unknown_asset: this.isHidden(player, terms.asset),
      too_many_orders: this.orders.filter((order) => order.player === player).length >= 5,
    };
    const apply = ({ id }) => {
      this.add(player, terms.currency, -funds);
      this.orders.push({ ...terms, id, player, filled: 0, until: this.now() + 48 * HOUR });
    };
    return [reasons, apply];
  }

  /** Each unit goes into the best order that is left, and each order makes one deal. */
  fill(player, { asset, amount, currency, price }) {
    const units = this.orders
      .filter((order) => order.asset === asset && order.currency === currency)
      .filter((order) => order.player !== player && !this.frozen.has(order.player))
      .filter((order) => order.until > this.now())
      .sort((a, b) => b.price - a.price)
      .flatMap((order) => Array(order.amount - order.filled).fill(order))
      .slice(0, amount);
    const reasons = {
      ...this.spending(player, { asset, amount }),
      offer_closed: units.length < amount,
      price_changed: total(units.map((order) => order.price)) < price,
    };
    const apply = () => {
      for (const order of new Set(units)) {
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
    };
    return [reasons, apply];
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
