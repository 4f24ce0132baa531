import { expect, test } from "vitest";
import { takeDownListing } from "@/lib/admin/moderation/staff-actions";
import { liveCatalog } from "@/lib/content/config/versions";
import {
  listingRequest,
  orderRequest,
  purchaseRequest,
  wishRequest,
} from "@/lib/contracts/protocol/market";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { jobTurn } from "@/lib/core/ledger/command";
import { taxOn } from "@/lib/platform/base/price";
import { setCurrentSite } from "@/lib/platform/site/site";
import { callRoute } from "@/test/api";
import {
  act,
  asOperator,
  buy,
  codeOf,
  COW,
  expectSound,
  freeze,
  HOLO_COW,
  HOUR,
  list,
  noticesOf,
  order,
  PIG,
  reverse,
  snapshot,
} from "@/test/economy";
import { createWorld, liveHubOf } from "@/test/world";
import { buyListings } from "./buy-listing";
import { cancelListing, cancelOrder, expireOffers } from "./close-offer";
import { listItem } from "./list-item";
import { browseListings } from "./listing-queries";
import { placeOrder } from "./place-order";
import { loadMedians } from "./prices";
import { partOf } from "./rules";
import { setWish } from "./wishlist";

async function setUp(options) {
  const world = await createWorld(options);
  const offer = (command) => (player, amount, price, more) =>
    act(world, command, player, { asset: COW, amount, price, currency: "dust", ...more });
  return {
    world,
    alice: await world.join("Alice", { [COW]: 20 }),
    bob: await world.join("Bob", { dust: 1000 }),
    carol: await world.join("Carol", { [COW]: 20, dust: 1000 }),
    sell: offer(listItem),
    want: offer(placeOrder),
    onSale: async () =>
      (await browseListings(world.db, await liveCatalog(world.db), world.now(), {})).rows,
  };
}

const part = (listing, amount, price) => ({ listing, amount, price, currency: "dust" });
const divisible = true;
const match = true;

test("however a stack is split, its parts pay its price, and the tax on what has sold", () => {
  for (const taxPercent of [0, 0.5, 5, 33.33, 100])
    for (const unit of [1, 7, 19, 99_999])
      for (let step = 1; step <= 10; step++) {
        const price = unit * 10;
        let left = { amount: 10, price, tax: taxOn(price, taxPercent), sold: 0, taxPercent };
        for (let taxed = 0; left.amount > 0;) {
          const { amount, price, tax } = partOf(left, Math.min(step, left.amount));
          const sold = left.sold + amount;
          taxed += tax;
          expect([price, taxed]).toEqual([unit * amount, taxOn(unit * sold, taxPercent)]);
          left = {
            amount: 10 - sold,
            price: left.price - price,
            tax: left.tax - tax,
            sold,
            taxPercent,
          };
        }
      }
});

test("a divisible stack is bought in parts, at the price that each buyer saw", async () => {
  const { world, alice, bob, sell, onSale } = await setUp();
  const heard = [];
  const hub = await liveHubOf(world.db);
  hub.subscribe({ onSignal: (signal) => signal.players || heard.push(signal), onClose() {} });
  expect(await codeOf(sell(alice, 3, 100, { divisible }))).toBe("invalid_price");
  const { id } = await sell(alice, 5, 75, { divisible });
  await world.publish({}, "market: { tax_percent: 50 }\n");

  await buy(world, bob, part(id, 1, 15));
  await buy(world, bob, part(id, 2, 30));
  expect(await onSale()).toMatchObject([{ amount: 2, price: 30, tax: 1, unitPrice: 15 }]);
  for (const [code, seen] of [
    ["price_changed", part(id, undefined, 75)],
    ["price_changed", part(id, 2, 15)],
    ["too_few_left", part(id, 3, 45)],
    ["invalid_input", part(id, 0, 15)],
  ])
    expect(await codeOf(buy(world, bob, seen))).toBe(code);
  await buy(world, bob, part(id, undefined, 30));

  expect(await world.vault(alice)).toEqual({ [COW]: 15, dust: 72 });
  expect(await world.vault(bob)).toEqual({ [COW]: 5, dust: 925 });
  const sold = (await noticesOf(world, alice)).map(({ amount, price }) => [amount, price]);
  expect(sold).toEqual([
    [2, 29],
    [2, 28],
    [1, 15],
  ]);
  expect((await loadMedians(world.db, world.now(), [COW]))(COW, "dust")).toBe(15);
  await expect
    .poll(() => heard.filter((signal) => !signal.config))
    .toEqual([
      { newListing: id },
      { reducedListing: { id, left: 4 } },
      { reducedListing: { id, left: 2 } },
      { closedListing: id },
    ]);
  const whole = await sell(alice, 2, 30);
  expect(await codeOf(buy(world, bob, part(whole.id, 1, 15)))).toBe("whole_stack_only");
  await expectSound(world);
});

test("only what is left returns when a stack ends, and one part can be reversed", async () => {
  const { world, alice, bob, sell, onSale } = await setUp();
  const ends = [
    (id) => act(world, cancelListing, alice, { id }),
    (id) => takeDownListing(world, asOperator(), { id, reason: "Spam" }),
    () => (world.advance(48 * HOUR), expireOffers(world)),
  ];
  for (const [index, end] of ends.entries()) {
    const { id } = await sell(alice, 5, 100, { divisible });
    const { operation } = await buy(world, bob, part(id, 1, 20));
    await buy(world, bob, part(id, 2, 40));
    await reverse(world, operation);
    expect(await onSale()).toMatchObject([{ amount: 2, price: 40 }]);
    await expectSound(world);
    await end(id);
    expect(await world.vault(alice)).toEqual({ [COW]: 18 - 2 * index, dust: 38 * (index + 1) });
  }
  await expectSound(world);
});

test("several listings are bought together, or none is", async () => {
  const { world, alice, bob, carol, sell } = await setUp();
  const first = part((await sell(alice, 5, 50, { divisible })).id, 2, 20);
  const second = part((await sell(carol, 1, 30)).id, 1, 30);
  const buyAll = (...seen) =>
    codeOf(jobTurn(world, (turn) => buyListings({ ...turn, player: bob }, seen)));
  const before = await snapshot(world.db);
  expect(await buyAll(first, { ...second, price: 29 })).toBe("price_changed");
  expect(await buyAll(first, first)).toBe("offer_closed");
  expect(await buyAll(second, second)).toBe("offer_closed");
  expect(await snapshot(world.db)).toEqual(before);
  expect(await buyAll(first, second)).toBe("ok");
  expect(await world.vault(bob)).toEqual({ [COW]: 3, dust: 950 });
  await expectSound(world);
});

test("a listing sells to the orders that it crosses, at their prices, and the rest stands", async () => {
  const { world, alice, bob, carol, sell, want, onSale } = await setUp();
  await want(bob, 1, 20);
  await want(carol, 1, 20);
  await want(carol, 1, 40);
  await want(bob, 5, 19);

  expect(await sell(alice, 1, 20)).toEqual({ id: 1 });
  // Three copies are wanted at 20 or more, which is too few for a whole stack of four.
  expect(await sell(alice, 4, 80, { match })).toMatchObject({
    matched: { amount: 0 },
    standing: 4,
  });
  expect(await codeOf(sell(alice, 2, 39, { match, minReceived: 58 }))).toBe("terms_changed");
  expect(await sell(alice, 2, 39, { match, minReceived: 57 })).toEqual({
    id: expect.any(Number),
    matched: { amount: 2, price: 60, tax: 3 },
    standing: 0,
  });
  expect(await world.vault(bob)).toMatchObject({ [COW]: 1 });
  expect(await sell(alice, 4, 80, { match, divisible })).toMatchObject({ standing: 3 });

  expect((await onSale()).map(({ amount, price }) => [amount, price])).toEqual([
    [3, 60],
    [4, 80],
    [1, 20],
  ]);
  expect(await world.vault(alice)).toEqual({ [COW]: 9, dust: 76 });
  expect(await noticesOf(world, carol)).toMatchObject([
    { kind: "filled", price: 20 },
    { price: 40 },
  ]);
  await expectSound(world);
});

test("an order buys the cheapest listings that fit, and locks funds only for the rest", async () => {
  const { world, alice, bob, carol, sell, want, onSale } = await setUp();
  await sell(alice, 9, 9);
  await sell(alice, 3, 50);
  await sell(alice, 2, 20);
  const { id: older } = await sell(carol, 2, 40, { divisible });
  const { id: newer } = await sell(alice, 2, 40, { divisible });
  await sell(alice, 1, 21);

  expect(await want(bob, 1, 20)).toEqual({ id: 1 });
  await act(world, cancelOrder, bob, { id: 1 });
  // The stack of 9 is too large, and so is the stack of 3 once the stack of 2 is bought.
  expect(await codeOf(want(bob, 3, 20, { match, maxCost: 39 }))).toBe("terms_changed");
  expect(await want(bob, 3, 20, { match, maxCost: 40 })).toMatchObject({
    matched: { amount: 3, price: 40 },
    standing: 0,
  });
  const left = Object.fromEntries((await onSale()).map(({ id, amount }) => [id, amount]));
  expect([left[older], left[newer]]).toEqual([1, 2]);

  const { id, ...dealt } = await want(bob, 8, 20, { match });
  expect(dealt).toEqual({ matched: { amount: 6, price: 110 }, standing: 2 });
  expect(await world.vault(bob)).toEqual({ [COW]: 9, dust: 810 });
  await expectSound(world);
  await act(world, cancelOrder, bob, { id });
  expect(await world.vault(bob)).toEqual({ [COW]: 9, dust: 850 });
});

test("nothing is matched with oneself, a frozen player, an expired offer or another item", async () => {
  const { world, alice, bob, carol, sell, want } = await setUp();
  const dave = await world.join("Dave", { [COW]: 1, dust: 100 });
  await sell(alice, 1, 5);
  await want(bob, 1, 50);
  world.advance(48 * HOUR);
  await sell(dave, 1, 5);
  await want(dave, 1, 50);
  await freeze(world, dave);
  await order(world, bob, HOLO_COW, 50);
  await list(world, alice, COW, 5, 1, "money");

  expect(await sell(carol, 1, 10, { match })).toMatchObject({ standing: 1 });
  expect(await want(carol, 1, 20, { match })).toMatchObject({ standing: 1 });
  expect(await sell(carol, 1, 10, { match })).toMatchObject({ standing: 1 });
  expect(await codeOf(want(dave, 1, 20, { match }))).toBe("account_frozen");
  await expectSound(world);
});

test("an offer that deals in full needs no free place, and a replay deals once", async () => {
  const settings = "market: { max_listings: 1, max_orders: 1 }\n";
  const { world, alice, bob, sell, want } = await setUp({ settings });
  await sell(alice, 2, 200, { divisible });
  await want(bob, 2, 10);
  const [caller, terms] = [
    world.asPlayer(alice),
    { asset: COW, amount: 1, price: 9, currency: "dust", match },
  ];
  const first = await listItem(world, caller, alice, terms);
  expect(await listItem(world, caller, alice, terms)).toEqual(first);
  expect(await codeOf(sell(alice, 2, 18, { match, divisible }))).toBe("too_many_listings");
  expect(await codeOf(want(bob, 3, 100, { match }))).toBe("too_many_orders");
  expect(await codeOf(want(bob, 2, 100, { match }))).toBe("ok");
  expect(await world.vault(bob)).toEqual({ [COW]: 3, dust: 780 });
});

test("the API says what was matched, what is left and which wishes have a ceiling", async () => {
  const { world, alice, bob } = await setUp();
  setCurrentSite(world);
  const call = async (...request) => (await callRoute(...request)).body;
  const cows = (amount, price) => ({ asset: COW, amount, price, currency: "dust" });
  expect(await call(ROUTES.order, bob, cows(1, 40))).toEqual({ id: 1 });
  expect(await call(ROUTES.list, alice, { ...cows(4, 80), match, divisible })).toEqual({
    id: 1,
    matched: { amount: 1, price: 40, tax: 2 },
    standing: 3,
  });
  expect(await call(ROUTES.order, bob, { ...cows(1, 30), match })).toEqual({
    id: 2,
    matched: { amount: 1, price: 20 },
    standing: 0,
  });
  expect((await call(ROUTES.browseListings)).rows).toMatchObject([{ ...cows(2, 40), divisible }]);
  const ceiling = { price: 9, currency: "dust" };
  await call(ROUTES.setWish, bob, { asset: COW, wished: true, ceiling });
  expect((await call(ROUTES.getWishlist, bob)).ceilings).toEqual([{ asset: COW, ...ceiling }]);
});

test("a request of the first release keeps its idempotency fingerprint", () => {
  const offer = { asset: COW, amount: 1, currency: "dust", price: 5 };
  for (const [schema, request] of [
    [listingRequest, { ...offer, maxTax: 0 }],
    [orderRequest, offer],
    [purchaseRequest, { listing: 1, price: 5, currency: "dust" }],
    [wishRequest, { asset: COW, wished: true }],
  ])
    expect(JSON.stringify(schema.parse(request))).toBe(JSON.stringify(request));
});

test("a wish with a ceiling alerts only at that price or less, in its currency", async () => {
  const { world, alice, bob, sell } = await setUp();
  const wish = (more) => act(world, setWish, bob, { asset: COW, wished: true, ...more });
  const alerts = async () => (await noticesOf(world, bob)).map(({ price }) => price);
  const ceiling = { price: 10, currency: "dust" };
  await wish({ asset: PIG });
  await wish({ ceiling });
  expect(await wish()).toEqual({ assets: [COW, PIG], ceilings: [{ asset: COW, ...ceiling }] });
  expect(await codeOf(wish({ ceiling: { ...ceiling, price: 0.5 } }))).toBe("invalid_price");

  await sell(alice, 2, 21);
  await sell(alice, 1, 1, { currency: "money" });
  await sell(alice, 2, 20);
  expect(await alerts()).toEqual([20]);

  world.advance(HOUR);
  await wish({ ceiling: { price: 1, currency: "money" } });
  await world.publish({}, "money: { enabled: false }\n");
  expect(await wish()).toEqual({ assets: [COW, PIG] });
  await sell(alice, 1, 500);
  expect(await alerts()).toEqual([500, 20]);

  await wish({ ceiling });
  expect(await wish({ ceiling: null })).toEqual({ assets: [COW, PIG] });
});
