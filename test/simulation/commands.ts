import { decideDelivery } from "@/lib/admin/moderation/decide-deliveries";
import { findOperation } from "@/lib/admin/moderation/log";
import { removeAsset } from "@/lib/admin/moderation/remove-asset";
import { previewReversal, reverseOperation } from "@/lib/admin/moderation/reverse-operation";
import { freezePlayer, takeDownListing } from "@/lib/admin/moderation/staff-actions";
import { startGiveaway } from "@/lib/admin/outreach/giveaways";
import { handOutGiveaways } from "@/lib/admin/outreach/hand-out";
import { claimDeliveries } from "@/lib/core/deliveries/claim";
import { buyListing } from "@/lib/features/market/buy-listing";
import { cancelListing, cancelOrder, expireOffers } from "@/lib/features/market/close-offer";
import { fillOrders } from "@/lib/features/market/fill-orders";
import { listItem } from "@/lib/features/market/list-item";
import { placeOrder } from "@/lib/features/market/place-order";
import { transferMoney } from "@/lib/features/market/transfer-money";
import { openPacks } from "@/lib/features/packs/open-packs";
import { recycleCards } from "@/lib/features/recycling/recycle-cards";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { requestTrade } from "@/lib/features/trades/request-trade";
import { stepTrade } from "@/lib/features/trades/step-trade";
import { acknowledgeDeliveries } from "@/lib/link/game-commands/acknowledge-deliveries";
import { deposit, withdraw } from "@/lib/link/game-commands/custody";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { moveMoney } from "@/lib/link/game-commands/move-money";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { cancelDelivery, sendToGame } from "@/lib/link/game-commands/send-to-game";
import { asOperator } from "@/test/economy";
import { auctionCommands } from "./auction-commands";
import { CARDS, check, PACKS } from "./model";

const ITEMS = [
  ...Object.keys(CARDS).map((id) => `card:${id}`),
  ...Object.keys(PACKS),
  "holo:nature_cow",
];

const forNobody = (command) => (world, caller, _, input) => command(world, caller, input);
const fromServer = (command) => (world, caller, _, input) => command(world, caller.actor, input);

async function giveToAll(world, _caller, _player, stack) {
  await startGiveaway(world, asOperator(), { texts: { en: "Enjoy" }, stacks: [stack] });
  await handOutGiveaways(world);
}

/**
 * Reverses an operation, and checks that the shortfall is the one that the preview showed. A
 * repeated request is not checked, since it gets the first answer again.
 */
async function previewThenReverse(world, caller, _, input) {
  const operation = await findOperation(world.db, input.operation);
  const shown = await previewReversal(world.db, operation);
  const answer = await reverseOperation(world, caller, input);
  const isAsShown = JSON.stringify(answer.shortfall) === JSON.stringify(shown.shortfall);
  check(operation.reversedBy || isAsShown, "the preview of a reversal");
  return answer;
}

/**
 * The commands to play, by the name of the model's rule. Each has a weight, the site's command, and
 * a function that makes up an input, usually valid. An input may name who acts as `by`. The
 * function returns nothing when no input is possible.
 */
export function commandsFor(model, players, random) {
  const pick = (choices) => choices[random(choices.length || 1)];
  const rarely = () => random(8) === 0;
  const upTo = (max) => 1 + random(max);
  const currency = () => (random(4) === 0 ? "money" : "dust");
  const reason = () => (rarely() ? "" : "Checked");
  const price = () => (rarely() ? 0 : upTo(150));
  const any = () => ({ asset: pick(ITEMS), amount: upTo(3) });
  const owned = (player) => {
    const asset = pick(Object.keys(model.vaults[player]).filter((name) => name.includes(":")));
    if (!asset || rarely()) return any();
    return { asset, amount: upTo(Math.min(4, model.held(player, asset))) };
  };
  const column = (player) => {
    const asset = currency();
    const sum = { asset, amount: upTo(rarely() ? 2000 : model.held(player, asset) || 1) };
    return random(2) ? [owned(player), sum] : [owned(player)];
  };
  const about = (rows, make) => (player) => {
    const row = pick(rows());
    return row && make(row, player);
  };
  const ownOffer = ({ id, player }) => ({ id, by: rarely() ? undefined : player });
  const tradeStep = (step, more = () => ({})) =>
    about(
      () => (rarely() ? model.trades : model.activeTrades()),
      (trade) => {
        // Left to chance, few trades would get as far as their swap.
        const awaited = trade.pair.findLast((player) => !trade.confirmed.has(player));
        const by = awaited && random(3) ? awaited : pick(trade.pair);
        return { id: trade.id, step, by, ...more(trade, by) };
      },
    );
  const kills = (uuid) => {
    const first = Math.max(0, model.seenEvents.size - random(4));
    const kill = { type: "kill", entity: rarely() ? "" : "COW", environment: "NORMAL" };
    const player = { uuid, name: `Player${players.indexOf(uuid)}` };
    const event = (_, i) => ({ ...kill, id: `kill-${first + i}`, player, direct: !rarely() });
    return { events: Array.from({ length: 20 }, event) };
  };
  const gift = () =>
    random(2)
      ? any()
      : { asset: pick(["dust", "dust", "money"]), amount: rarely() ? 0 : upTo(1500) };
  const article = () => {
    const { asset, amount } = any();
    return { asset, amount, currency: currency(), price: model.listPrice(asset) + +rarely() };
  };
  const purchase = ({ id, price, currency, divisible, amount: left }) => {
    const amount = divisible || rarely() ? upTo(left + +rarely()) : undefined;
    return {
      listing: rarely() ? (model.lastClosed ?? id) : id,
      price: Math.ceil((price * (amount ?? left)) / left) + +rarely(),
      currency,
      amount,
    };
  };
  const newListing = (player) => {
    const stack = owned(player);
    const divisible = stack.amount > 1 && !rarely();
    const asked = divisible && !rarely() ? upTo(20) * stack.amount : price();
    return { ...stack, price: asked, currency: currency(), divisible, match: random(3) > 0 };
  };
  const newOrder = () => {
    const terms = { ...any(), price: price(), currency: currency(), match: random(3) > 0 };
    // Left to chance, few orders would be for something that is on sale.
    const listing = random(2) ? pick(model.listings) : undefined;
    return listing ? { ...terms, asset: listing.asset, currency: listing.currency } : terms;
  };
  const intoOrder = ({ asset, currency, price }) => {
    const by = pick(players.filter((player) => model.held(player, asset) > 0));
    return { by, asset, currency, amount: upTo(2), price: rarely() ? price * 4 : 1 };
  };
  const comingBack = ({ id, asset }) => ({ withdrawal: id, asset, amount: random(4) });
  const freezing = () => {
    const [by] = model.frozen;
    return { by, frozen: !by, reason: reason() };
  };
  const listings = () => model.listings;
  const stacksFirst = () => {
    const stacks = model.listings.filter(({ divisible }) => divisible);
    return stacks.length > 0 && random(3) ? stacks : model.listings;
  };
  const orders = () => model.orders;
  const withdrawals = () => model.withdrawals.slice(-8);
  const deals = () => {
    const isHeld = ([player, asset, amount]) =>
      amount > model.held(player, asset) && model.holdsOf(player, asset).length > 0;
    // Left to chance, few reversals would have to reach into escrow.
    const inEscrow = model.deals.filter((deal) => !deal.reversed && deal.changes.some(isHeld));
    return inEscrow.length > 0 && random(3) ? inEscrow : model.deals.slice(-25);
  };
  const deliveries = (state) => () =>
    rarely() ? model.deliveries.slice(-8) : model.deliveriesIn(state);
  const payment = (player) => ({
    kind: random(3) ? "cash_out" : "top_up",
    amount: rarely() ? upTo(200) : Math.max(100, model.held(player, "money")),
  });
  const outcome = ({ claim }) => ({
    outcomes: [{ claim, result: pick(["done", "done", "failed", "uncertain", "deferred"]) }],
  });
  const decision = ({ id }) => ({ id, decision: pick(["delivered", "cancel"]), reason: reason() });
  const choices = { random, rarely, upTo, about, owned, price, currency, ownOffer, forNobody };

  return {
    kills: [3, fromServer(recordEvents), kills],
    grant: [11, grantAsset, gift],
    giveaway: [1, giveToAll, () => ({ asset: pick([...ITEMS, "dust"]), amount: random(3) })],
    remove: [2, removeAsset, (player) => ({ ...column(player).at(-1), reason: reason() })],
    open: [7, openPacks, () => ({ asset: pick(Object.keys(PACKS)) })],
    list: [9, listItem, newListing],
    buy: [7, buyListing, about(stacksFirst, purchase)],
    cancelListing: [2, cancelListing, about(listings, ownOffer)],
    takeDown: [
      1,
      forNobody(takeDownListing),
      about(listings, ({ id }) => ({ id, reason: random(3) ? "Spam" : "" })),
    ],
    order: [7, placeOrder, newOrder],
    fill: [8, fillOrders, about(orders, intoOrder)],
    cancelOrder: [2, cancelOrder, about(orders, ownOffer)],
    expire: [2, expireOffers, () => ({})],
    ...auctionCommands(model, choices),
    transfer: [3, transferMoney, () => ({ to: pick(players), amount: upTo(600) })],
    shop: [5, buyFromShop, article],
    recycle: [4, recycleCards, (player) => ({ cards: [owned(player)] })],
    withdraw: [3, withdraw, owned],
    deposit: [3, deposit, about(withdrawals, comingBack)],
    send: [5, sendToGame, owned],
    moveMoney: [4, moveMoney, payment],
    cancelDelivery: [2, cancelDelivery, about(deliveries("pending"), ownOffer)],
    claim: [
      4,
      fromServer(claimDeliveries),
      (player) => ({ players: [player], kinds: ["item", "top_up", "cash_out"] }),
    ],
    acknowledge: [
      6,
      fromServer(acknowledgeDeliveries),
      about(() => model.deliveriesIn("claimed"), outcome),
    ],
    decideDelivery: [2, forNobody(decideDelivery), about(deliveries("uncertain"), decision)],
    freeze: [2, freezePlayer, freezing],
    reverse: [
      6,
      previewThenReverse,
      about(deals, ({ id }) => ({ operation: id, reason: reason() })),
    ],
    requestTrade: [4, requestTrade, (player) => ({ partner: pick(players), give: column(player) })],
    acceptTrade: [5, stepTrade, tradeStep("accept")],
    changeTrade: [3, stepTrade, tradeStep("give", (_, by) => ({ items: column(by) }))],
    confirmTrade: [
      12,
      stepTrade,
      tradeStep("confirm", (trade) => ({ revision: trade.revision - +rarely() })),
    ],
    cancelTrade: [2, stepTrade, tradeStep("cancel")],
  };
}
