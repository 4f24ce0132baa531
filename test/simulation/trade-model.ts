import { AuctionModel } from "./auction-model";
import { total } from "./model";

const DURATION_MS = 72 * 3_600_000;
const COUNTDOWN_MS = 3000;

const afterTax = (asset, amount) =>
  asset.includes(":") ? amount : amount - Math.floor((amount * 5) / 100);

const revise = (trade) =>
  Object.assign(trade, { revision: trade.revision + 1, confirmed: new Set(), swapAt: Infinity });

const raised = (column, items) =>
  items.filter(
    ({ asset, amount }) => !column.some((old) => old.asset === asset && old.amount >= amount),
  );

/** The model, with trades. `pair` is the initiator, then the partner. */
export class TradingModel extends AuctionModel {
  trades = [];
  counts = { ...this.counts, taxedSwaps: 0 };

  activeTrades = () => this.trades.filter((trade) => !trade.over && trade.until > this.now());

  requestTrade(player, { partner, give }) {
    const pair = [player, partner];
    const known = this.activeTrades().find((trade) => pair.every((p) => trade.pair.includes(p)));
    const reasons = {
      ...this.spending(player, ...(known ? [] : give)),
      ...this.dealingWith(player, partner),
    };
    const apply = ({ id }) => {
      if (known) return (known.accepted ||= known.pair[1] === player);
      const items = { [player]: give, [partner]: [] };
      this.trades.push(revise({ id, pair, items, revision: 0, until: this.now() + DURATION_MS }));
    };
    return [reasons, apply];
  }

  onTrade(player, id, rule) {
    const trade = this.activeTrades().find((one) => one.id === id);
    if (!trade) return [{ trade_closed: true }];
    return rule(trade, {
      account_frozen: this.frozen.has(player),
      trade_not_accepted: !trade.accepted && trade.pair[1] === player,
    });
  }

  acceptTrade = (player, { id }) =>
    this.onTrade(player, id, (trade, { account_frozen }) => [
      { account_frozen, forbidden: trade.pair[0] === player },
      () => (trade.accepted = true),
    ]);

  cancelTrade = (player, { id }) =>
    this.onTrade(player, id, (trade) => [{}, () => (trade.over = true)]);

  changeTrade = (player, { id, items }) =>
    this.onTrade(player, id, (trade, reasons) => [
      { ...reasons, insufficient_balance: this.lacks(player, raised(trade.items[player], items)) },
      () => (revise(trade).items[player] = items),
    ]);

  confirmTrade = (player, { id, revision }) =>
    this.onTrade(player, id, (trade, reasons) => [
      {
        ...reasons,
        trade_changed: revision !== trade.revision,
        trade_short: trade.pair.some((giver) => this.lacks(giver, trade.items[giver])),
      },
      () => {
        if (trade.confirmed.add(player).size < 2) return;
        trade.swapAt = Math.min(trade.swapAt, this.now() + COUNTDOWN_MS);
      },
    ]);

  swap(trade) {
    const { pair, items } = trade;
    if (pair.some((player) => this.frozen.has(player) || this.lacks(player, items[player]))) {
      this.counts.failedSwaps++;
      return revise(trade);
    }
    const changes = [pair, pair.toReversed()].flatMap(([giver, taker]) =>
      items[giver].flatMap(({ asset, amount }) => [
        [giver, asset, -amount],
        [taker, asset, afterTax(asset, amount)],
      ]),
    );
    this.deal(undefined, ...changes);
    trade.over = true;
    this.counts.swaps++;
    if (total(changes.map(([, , amount]) => amount)) < 0) this.counts.taxedSwaps++;
  }

  finishTrades() {
    const due = this.activeTrades().filter((trade) => trade.swapAt <= this.now());
    for (const trade of due) this.swap(trade);
  }
}
