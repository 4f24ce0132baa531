// A model of the game's rules under the small config, written with none of the site's code. Each
// rule returns the reasons to refuse a command, and a function that applies the site's answer when
// there is no such reason.

const COMMON = { price: 10, dust: 1 };
const RARE = { price: 40, dust: 5 };
const EPIC = { price: 200, dust: 15 };
const LEGENDARY = { price: 800, dust: 50 };

export const CARDS = {
  nature_pig: COMMON,
  nature_cow: COMMON,
  nature_fox: RARE,
  nature_panda: EPIC,
  nature_mooshroom: { ...LEGENDARY, secret: true },
  end_enderman: COMMON,
  end_shulker: EPIC,
  end_ender_dragon: LEGENDARY,
  halloween_lantern: { ...RARE, event: true },
};

export const PACKS = {
  "pack:nature_pack": { price: 30, cards: 1, from: ["nature"] },
  "pack:end_pack": { price: 60, cards: 1, from: ["end"] },
  "booster:booster_5": { price: 250, cards: 5, from: ["nature", "end"] },
};

const idOf = (asset) => asset.split(":")[1];
const groupOf = (cardId) => cardId.split("_")[0];
export const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

export function check(holds, what) {
  if (!holds) throw new Error(`The model disagrees: ${what}.`);
}

/** Sums the changes by player and asset, since both sides of a trade may offer the same card. */
function netted(changes) {
  const sums = new Map();
  for (const [player, asset, amount] of changes) {
    const before = sums.get(player + asset)?.[2] ?? 0;
    sums.set(player + asset, [player, asset, before + amount]);
  }
  return sums.values();
}

export class Model {
  listings = [];
  withdrawals = [];
  deals = [];
  /** Deals whose id the command does not give. The simulation finds it in the log. */
  unnamedDeals = [];
  seenEvents = new Set();
  frozen = new Set();
  counts = { drops: 0, expired: 0, swaps: 0, failedSwaps: 0, shortfalls: 0, heldDeposits: 0 };
  /** The kinds of hold that a reversal has met, and whether it could take each back. */
  holdsReversed = new Set();

  constructor(players, now) {
    this.now = now;
    const each = (make) => Object.fromEntries(players.map((player) => [player, make()]));
    this.vaults = each(() => ({}));
    this.inGame = each(() => ({}));
    this.found = each(() => new Set());
  }

  held = (player, asset) => this.vaults[player][asset] ?? 0;
  lacks = (player, stacks) => stacks.some(({ asset, amount }) => this.held(player, asset) < amount);
  isHidden = (player, asset) => CARDS[idOf(asset)]?.secret && !this.found[player].has(idOf(asset));
  listPrice = (asset) => (PACKS[asset] ?? CARDS[idOf(asset)]).price;

  add(player, asset, amount) {
    const left = this.held(player, asset) + amount;
    check(left >= 0, `${asset} below zero`);
    if (left > 0) this.vaults[player][asset] = left;
    else Reflect.deleteProperty(this.vaults[player], asset);
    if (amount > 0 && CARDS[idOf(asset)]) this.found[player].add(idOf(asset));
  }

  /** Applies [player, asset, amount] changes, and remembers them for a reversal. */
  deal(id, ...changes) {
    for (const change of changes) this.add(...change);
    (id ? this.deals : this.unnamedDeals).push({ id, changes });
  }

  /** Everything that is in escrow. A hold has `takeBack` if its owner could cancel it now. */
  holds() {
    return [];
  }

  holdsOf = (player, asset) => this.holds().filter((h) => h.player === player && h.asset === asset);

  escrow(player) {
    const amounts = {};
    for (const { asset, amount } of this.holds().filter((hold) => hold.player === player))
      amounts[asset] = (amounts[asset] ?? 0) + amount;
    return amounts;
  }

  binder(player) {
    const owned = (asset) =>
      this.held(player, asset) +
      total(this.holdsOf(player, asset).map(({ amount }) => amount)) +
      Math.max(0, this.inGame[player][asset] ?? 0);
    const counts = (id) => ({ owned: owned(`card:${id}`), holo: owned(`holo:${id}`) });
    return Object.fromEntries([...this.found[player]].map((id) => [id, counts(id)]));
  }

  spending = (player, ...stacks) => ({
    account_frozen: this.frozen.has(player),
    insufficient_balance: this.lacks(player, stacks),
  });

  dealingWith = (player, other) => ({
    self_deal: player === other,
    counterparty_frozen: this.frozen.has(other),
  });

  kills(player, { events }) {
    const fresh = events.filter(({ id }) => !this.seenEvents.has(id));
    const apply = ({ accepted, drops }) => {
      check(accepted === fresh.length, "events accepted");
      for (const { id } of fresh) this.seenEvents.add(id);
      for (const { event, asset } of drops) {
        check(fresh.find(({ id }) => id === event)?.direct, "a drop without a direct kill");
        check(asset === "pack:nature_pack", "a cow's drop");
        this.add(player, asset, 1);
        this.counts.drops++;
      }
    };
    return [{ invalid_input: events.some(({ entity }) => entity === "") }, apply];
  }

  grant(player, { asset, amount }) {
    return [
      { invalid_input: amount < 1 },
      ({ operation }) => this.deal(operation, [player, asset, amount]),
    ];
  }

  giveaway(_, { asset, amount }) {
    const apply = () => {
      for (const player of Object.keys(this.vaults)) this.add(player, asset, amount);
    };
    return [{ invalid_input: amount < 1 }, apply];
  }

  remove(player, { asset, amount, reason }) {
    const missing = amount - this.held(player, asset);
    const inEscrow = this.escrow(player)[asset] ?? 0;
    const elsewhere = inEscrow + Math.max(0, this.inGame[player][asset] ?? 0);
    const reasons = {
      reason_required: reason === "",
      held_in_escrow: missing > 0 && missing <= inEscrow,
      held_in_game: missing > inEscrow && missing <= elsewhere,
      not_in_vault: missing > elsewhere,
    };
    return [reasons, ({ operation }) => this.deal(operation, [player, asset, -amount])];
  }

  open(player, { asset }) {
    const apply = ({ cards }) => {
      check(cards.length === PACKS[asset].cards, "cards in a pack");
      this.add(player, asset, -1);
      for (const card of cards) {
        check(PACKS[asset].from.includes(groupOf(card.id)), `${card.id} in ${asset}`);
        check(card.new !== this.found[player].has(card.id), "a new card");
        this.add(player, `${card.holo ? "holo" : "card"}:${card.id}`, 1);
      }
    };
    return [this.spending(player, { asset, amount: 1 }), apply];
  }

  transfer(player, { to, amount }) {
    return [
      { ...this.spending(player, { asset: "money", amount }), ...this.dealingWith(player, to) },
      ({ id }) => this.deal(id, [player, "money", -amount], [to, "money", amount]),
    ];
  }

  shop(player, { asset, amount, currency, price }) {
    const isKept = asset.startsWith("holo") || CARDS[idOf(asset)]?.event;
    const reasons = {
      ...this.spending(player, { asset: "dust", amount: price * amount }),
      not_for_sale: isKept || currency === "money" || this.isHidden(player, asset),
      price_changed: price !== this.listPrice(asset),
    };
    return [
      reasons,
      ({ operation }) =>
        this.deal(operation, [player, "dust", -price * amount], [player, asset, amount]),
    ];
  }

  recycle(player, { cards }) {
    const [{ asset, amount }] = cards;
    const card = CARDS[idOf(asset)];
    const apply = ({ packs }) => {
      const isHolo = asset.startsWith("holo");
      const won = total(packs.map((pack) => pack.amount));
      const [fewest, most] = card.event ? [0, 0] : [isHolo ? amount : 0, amount];
      check(won >= fewest && won <= most, "packs from recycling");
      this.add(player, asset, -amount);
      this.add(player, "dust", card.dust * amount * (isHolo ? 10 : 1));
      this.add(player, `pack:${groupOf(idOf(asset))}_pack`, won);
    };
    return [{ ...this.spending(player, ...cards), not_a_card: !card }, apply];
  }

  moveToGame(player, asset, amount) {
    this.add(player, asset, -amount);
    this.inGame[player][asset] = (this.inGame[player][asset] ?? 0) + amount;
  }

  withdraw(player, { asset, amount }) {
    const apply = ({ id }) => {
      this.moveToGame(player, asset, amount);
      this.withdrawals.push({ id, asset, out: amount });
    };
    return [this.spending(player, { asset, amount }), apply];
  }

  deposit(player, { asset, amount, withdrawal }) {
    const apply = ({ held }) => {
      const marked = this.withdrawals.find(({ id }) => id === withdrawal);
      const credited = Math.min(amount, marked.out);
      check(held === amount - credited, "the excess of a deposit");
      marked.out -= credited;
      this.moveToGame(player, asset, -credited);
      if (held > 0) this.counts.heldDeposits++;
    };
    return [{ invalid_input: amount < 1 }, apply];
  }

  freeze(player, { frozen, reason }) {
    return [{ reason_required: !reason }, () => this.frozen[frozen ? "add" : "delete"](player)];
  }

  /**
   * A reversal also takes back what a player has in escrow, if the player could have cancelled the
   * hold.
   */
  reverse(_, { operation, reason }) {
    const deal = this.deals.find(({ id }) => id === operation);
    const apply = ({ shortfall }) => {
      let missing = 0;
      const changes = [...netted(deal.changes)];
      // All the holds are chosen first, since ending an auction also refunds another player.
      const holds = changes.flatMap(([player, asset, amount]) =>
        amount > this.held(player, asset) ? this.holdsOf(player, asset) : [],
      );
      for (const { kind, takeBack } of holds) {
        this.holdsReversed.add(`${kind} ${takeBack ? "recalled" : "out of reach"}`);
        takeBack?.();
      }
      for (const [player, asset, amount] of changes) {
        const recovered = Math.min(amount, this.held(player, asset));
        missing += amount - recovered;
        this.add(player, asset, -recovered);
      }
      check(missing === total(shortfall.map(({ amount }) => amount)), "the shortfall");
      deal.reversed = true;
      if (missing > 0) this.counts.shortfalls++;
    };
    return [{ already_reversed: deal.reversed, reason_required: !reason }, apply];
  }
}
